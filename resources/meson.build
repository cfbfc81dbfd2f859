resources = gnome.compile_resources(
  'resources',
  configure_file(
    input: 'edagari.gresource.xml.in',
    output: '@BASENAME@',
    configuration: {'puzzle_icons': ''.join(puzzle_icons)},
  ),
  source_dir: ['.', 'icons', '../ui', '../src/puzzles'],
  c_name: 'edagari',
)

app_id = config.get_unquoted('APP_ID')
datadir = get_option('datadir')

# The prefix may not be on PATH, so the desktop entry gets the full path, suitably escaped.
launched = get_option('prefix') / get_option('bindir') / 'edagari'
foreach special, escaped : {'\\': '\\\\\\\\', '"': '\\\\"', '`': '\\\\`', '$': '\\\\$', '%': '%%'}
  launched = launched.replace(special, escaped)
endforeach
desktop_entry = configure_file(
  input: app_id + '.desktop.in',
  output: '@PLAINNAME@',
  configuration: {'program': '"@0@"'.format(launched)},
)

# Unlike i18n.merge_file(), these are made again when a catalogue changes.
metadata = []
foreach folder, source : {
  'applications': [desktop_entry, '--desktop'],
  'metainfo': [app_id + '.metainfo.xml.in', '--xml'],
  'mime/packages': [app_id + '.xml.in', '--xml'],
}
  metadata += custom_target(
    input: source[0],
    output: '@BASENAME@',
    command: [
      find_program('msgfmt'),
      source[1],
      '--template=@INPUT@',
      '--output-file=@OUTPUT@',
      ['-d', meson.project_source_root() / 'po'],
    ],
    depends: catalogues,
    install: true,
    install_dir: datadir / folder,
  )
endforeach

foreach folder, suffix : {
  'scalable/apps': '',
  'scalable/mimetypes': '-document',
  'symbolic/apps': '-symbolic',
}
  install_data('icons' / app_id + suffix + '.svg', install_dir: datadir / 'icons/hicolor' / folder)
endforeach

subdir('man')

# Under DESTDIR these are left to the package manager.
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
