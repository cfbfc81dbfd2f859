install_man(
  configure_file(
    input: 'edagari.1.in',
    output: '@BASENAME@',
    configuration: {'version': meson.project_version()},
  ),
)

cli_man_page = custom_target(
  input: 'edagari-cli.1.in',
  output: '@BASENAME@',
  command: [executable('make-cli-page', 'make-cli-page.c', dependencies: [puzzles_dep]), '@INPUT@'],
  capture: true,
  install: true,
  install_dir: get_option('mandir') / 'man1',
  install_tag: 'man',
)
