# Everything that opens the window, on an X screen of its own.
xvfb_run = find_program('xvfb-run', required: get_option('tests'))
xtest_dep = dependency('xtst', required: get_option('tests'), include_type: 'system')
if not (xvfb_run.found() and xtest_dep.found())
  warning('Leaving out the tests of the window: they need xvfb-run and libXtst')
  subdir_done()
endif

desk_deps = [support_dep, app_dep, xtest_dep, dependency('x11', include_type: 'system')]
desk_lib = static_library(
  'desk',
  '../support/desk.c',
  dependencies: [support_dep, app_deps, xtest_dep],
)
on_screen = ['--auto-servernum', '--server-args=-screen 0 1280x900x24']
# Tests that start together would otherwise pick the same screen.
first_screen = 100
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

foreach subject : [
  'window',
  'layout',
  'files',
  'game-tabs',
  'coins-tab',
  'gametree-tab',
  'graph-tab',
  'hanoi-tab',
  'jugs-tab',
  'langford-tab',
  'queens-tab',
  'river-tabs',
  'inspector',
  'states-view',
  'layers-view',
  'compare-view',
  'pruning-views',
]
  program = executable(
    'test-' + subject,
    'test-' + subject + '.c',
    link_with: desk_lib,
    dependencies: desk_deps,
  )
  first_screen += 5
  test(
    subject,
    xvfb_run,
    args: ['--server-num=@0@'.format(first_screen), on_screen, program],
    suite: 'app',
    env: test_env + screen_env,
    depends: [japanese, compiled_schemas],
    protocol: 'tap',
    timeout: 300,
  )
endforeach

monkey = executable(
  'test-monkey',
  files('monkey/actions.c', 'monkey/checks.c', 'monkey/test-monkey.c', 'monkey/texts.c'),
  link_with: desk_lib,
  dependencies: desk_deps,
)
# It prints its seed and last actions on an abort.
monkey_env = {
  'ASAN_OPTIONS': test_env['ASAN_OPTIONS'] + ':abort_on_error=1',
  'UBSAN_OPTIONS': test_env['UBSAN_OPTIONS'] + ':abort_on_error=1',
}
test(
  'monkey',
  xvfb_run,
  args: ['--server-num=@0@'.format(first_screen + 5), on_screen, monkey],
  suite: 'app',
  env: test_env + screen_env + monkey_env,
  depends: [japanese, compiled_schemas],
  protocol: 'tap',
  timeout: 300,
)

foreach subject : ['window', 'inspector']
  program = executable(
    'bench-' + subject,
    '../bench/bench-' + subject + '.c',
    '../bench/frames.c',
    scoreboard,
    link_with: desk_lib,
    dependencies: desk_deps,
  )
  benchmark(subject, xvfb_run, args: [on_screen, program], env: screen_env, timeout: 180, verbose: true)
endforeach
