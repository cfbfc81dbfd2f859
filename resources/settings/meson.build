schema = files('org.edagari.Edagari.gschema.xml')
install_data(schema, install_dir: schema_dir)

# For a run from the build folder.
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema)
