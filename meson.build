project(
  'edagari',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

# Pinned to Debian 12, so that one code path builds there and on everything newer.
add_project_arguments(
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  '-D_POSIX_C_SOURCE=200809L',
  cc.get_supported_arguments(
    '-Wcast-align',
    '-Wconversion',
    '-Werror=switch',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wno-sign-conversion',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
)

glib_dep = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
gio_unix_dep = dependency('gio-unix-2.0', include_type: 'system')
json_dep = dependency('json-glib-1.0', include_type: 'system')
pangocairo_dep = dependency('pangocairo', include_type: 'system')
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
# Without it there is no DOT parser, and the programs refuse DOT.
cgraph_dep = dependency('libcgraph', required: false, include_type: 'system')

dot_parser_name = 'edagari-dot-parser'
schema_dir = get_option('prefix') / get_option('datadir') / 'glib-2.0' / 'schemas'

config = configuration_data()
config.set_quoted('APP_ID', 'org.edagari.Edagari')
config.set_quoted('DOT_PARSER', dot_parser_name)
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LIBEXECDIR', get_option('prefix') / get_option('libexecdir'))
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set_quoted('SCHEMADIR', schema_dir)
configure_file(output: 'config.h', configuration: config)

base_dep = declare_dependency(
  include_directories: include_directories('.', 'src'),
  dependencies: [glib_dep, cc.find_library('m', required: false)],
)

subdir('src/search')
subdir('src/puzzle')
subdir('src/study')
subdir('src/model')
subdir('src/paint')
subdir('src/board')
subdir('src/puzzles')
subdir('src/views')
subdir('src/export')
subdir('po')
subdir('resources')
subdir('resources/settings')
subdir('src/app')
subdir('src/cli')

# The programs stand at the top of the build folder, where they find their catalogue, their
# schema and the DOT parser.
app = executable(
  'edagari',
  app_main,
  dependencies: [app_dep],
  link_depends: dot_parser,
  install: true,
)
cli = executable(
  'edagari-cli',
  cli_sources,
  dependencies: [export_dep, json_dep, gio_unix_dep],
  link_depends: dot_parser,
  install: true,
)

if get_option('tests').allowed()
  subdir('tests')
endif
