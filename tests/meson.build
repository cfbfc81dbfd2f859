fs = import('fs')

# CI builds the suite "tuned" three times, so it links only these fixtures and the rules.
fixtures_deps = [study_dep, declare_dependency(include_directories: include_directories('.'))]
fixtures_dep = declare_dependency(
  link_with: [
    static_library('fixtures', 'support/fixtures.c', dependencies: fixtures_deps),
    rules_libs['sliding'],
  ],
  dependencies: fixtures_deps,
)

contracts = []
foreach folder : puzzle_folders
  contracts += files('puzzles' / folder / 'contract.c')
endforeach

support_deps = [fixtures_dep, export_dep]
support_lib = static_library(
  'support',
  files(
    'bench/scoreboard.c',
    'bench/trial.c',
    'contract/board-checks.c',
    'contract/contract.c',
    'contract/input-checks.c',
    'support/exports.c',
    'support/fake-trainer.c',
    'support/folders.c',
    'support/input-table.c',
    'support/instances.c',
    'support/matches.c',
    'support/oracle.c',
    'support/scenes.c',
  ),
  contracts,
  dependencies: support_deps,
)
support_dep = declare_dependency(link_with: support_lib, dependencies: support_deps)

locales = [catalogues]
foreach name : ['ja_JP', 'de_DE']
  locales += custom_target(
    output: name + '.UTF-8',
    command: [find_program('localedef'), '-i', name, '-f', 'UTF-8', '@OUTDIR@' / name + '.UTF-8'],
  )
endforeach

test_env = {
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'LOCPATH': meson.current_build_dir() + ':/usr/lib/locale',
  'EDAGARI_CATALOGUES': meson.project_build_root() / 'po',
  'G_DEBUG': 'fatal-warnings,gc-friendly',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_SLICE': 'always-malloc',
  'XDG_CACHE_HOME': meson.current_build_dir() / 'cache',
  'EDAGARI_CLI': cli.full_path(),
  'EDAGARI_DOT_PARSER': dot_parser.length() > 0 ? dot_parser[0].full_path() : '',
  'ASAN_OPTIONS': 'quarantine_size_mb=64:malloc_context_size=10',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'support/leaks.supp',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
}

# Each folder adds its programs to these lists. A test's suite is the name of its folder.
unit_tests = []
solver_tests = [] # These also form the suite "tuned", which runs under ThreadSanitizer.
window_tests = []
benchmarks = files(
  'bench/bench-commands.c',
  'bench/bench-decks.c',
  'bench/bench-limits.c',
  'bench/bench-search.c',
)
# A puzzle's position and options are always fuzzed. These add the other readers that it has.
fuzz_sources = []
fuzz_targets = [] # The names of the Target structs that those sources define.

foreach folder : ['search', 'puzzle', 'contract', 'study', 'model', 'views', 'export', 'cli', 'app']
  subdir(folder)
endforeach
foreach folder : puzzle_folders
  subdir('puzzles' / folder)
endforeach

foreach source : unit_tests + solver_tests
  suite = fs.name(fs.parent(source))
  is_tuned = source in solver_tests
  deps = is_tuned ? [fixtures_dep, declare_dependency(link_with: rules_libs[suite])] : support_dep
  test(
    fs.stem(source).replace('test-', ''),
    executable(fs.stem(source), source, dependencies: deps),
    suite: is_tuned ? [suite, 'tuned'] : suite,
    env: test_env,
    depends: is_tuned ? [] : [cli, dot_parser, locales],
    protocol: 'tap',
    timeout: 180,
  )
endforeach

foreach source : benchmarks
  benchmark(
    fs.stem(source).replace('bench-', ''),
    executable(fs.stem(source), source, dependencies: [support_dep]),
    env: {'EDAGARI_CLI': cli.full_path()},
    depends: [cli],
    timeout: 1800,
    verbose: true,
  )
endforeach

subdir('install')
subdir('fuzz')

# The rest open the window, each on an X screen of its own.
xvfb_run = find_program('xvfb-run', required: get_option('tests'))
xtest_dep = dependency('xtst', required: get_option('tests'), include_type: 'system')
if not (xvfb_run.found() and xtest_dep.found())
  warning('Leaving out the tests of the window: they need xvfb-run and libXtst')
  subdir_done()
endif

driver_lib = static_library(
  'window-driver',
  files('bench/frames.c', 'support/audit.c', 'support/window-driver.c'),
  dependencies: [support_dep, app_deps, xtest_dep],
)
driver_dep = declare_dependency(
  link_with: driver_lib,
  dependencies: [support_dep, app_dep, xtest_dep, dependency('x11', include_type: 'system')],
)
on_screen = ['--auto-servernum', '--server-args=-screen 0 1280x900x24']
screen_env = {
  'DBUS_SESSION_BUS_ADDRESS': 'disabled:',
  'GDK_BACKEND': 'x11',
  'GDK_DEBUG': 'gl-disable',
  'GSETTINGS_BACKEND': 'memory',
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'resources/settings',
  'GSK_RENDERER': 'cairo',
  'GTK_A11Y': 'none',
  'GTK_IM_MODULE': 'simple',
}

# Tests that start together would otherwise pick the same screen.
screen = 100
foreach source : window_tests
  name = fs.stem(source).replace('test-', '')
  screen += 5
  test(
    name,
    xvfb_run,
    args: [
      '--server-num=@0@'.format(screen),
      on_screen,
      executable(
        fs.stem(source),
        source,
        extra_sources.get(name, []),
        dependencies: [driver_dep],
        link_args: extra_link_args.get(name, []),
      ),
    ],
    suite: [fs.name(fs.parent(source)), 'window'],
    env: test_env + screen_env + extra_env.get(name, {}),
    depends: [dot_parser, locales, compiled_schemas],
    protocol: 'tap',
    timeout: 300,
  )
endforeach

foreach name : ['window', 'inspector']
  program = executable('bench-' + name, 'bench/bench-' + name + '.c', dependencies: [driver_dep])
  benchmark(name, xvfb_run, args: [on_screen, program], env: screen_env, timeout: 180, verbose: true)
  if name == 'window'
    benchmark('large-boards', xvfb_run, args: [on_screen, program, '--large'], env: screen_env, timeout: 180, verbose: true)
    benchmark('flood', xvfb_run, args: [on_screen, program, '--flood'], env: screen_env, timeout: 180, verbose: true)
  endif
endforeach
