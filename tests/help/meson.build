test(
  'lessons',
  executable('test-lessons', 'test-lessons.c', dependencies: [support_dep, model_dep]),
  suite: 'help',
  env: test_env,
  depends: japanese,
  protocol: 'tap',
  timeout: 180,
)

if is_variable('desk_lib')
  program = executable(
    'test-help',
    'test-help.c',
    '../support/audit.c',
    link_with: desk_lib,
    dependencies: desk_deps,
  )
  test(
    'help',
    xvfb_run,
    args: ['--server-num=340', on_screen, program],
    suite: ['app', 'help'],
    env: test_env + screen_env + {'GTK_A11Y': 'test'},
    depends: [japanese, compiled_schemas],
    protocol: 'tap',
    timeout: 300,
  )
endif
