resources = gnome.compile_resources(
  'resources',
  'edagari.gresource.xml',
  source_dir: ['.', 'icons', '../ui'],
  c_name: 'edagari',
)

i18n.merge_file(
  input: 'org.edagari.Edagari.desktop.in',
  output: 'org.edagari.Edagari.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'applications',
)
