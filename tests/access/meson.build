test(
  'speech-and-contrast',
  executable('test-senses', 'test-senses.c', dependencies: [support_dep, scenes_dep]),
  suite: 'access',
  env: test_env,
  depends: japanese,
  protocol: 'tap',
  timeout: 180,
)

if not is_variable('desk_lib')
  subdir_done()
endif

audit_dep = declare_dependency(sources: files('../support/audit.c'))
test(
  'keyboard-and-names',
  xvfb_run,
  args: [
    '--server-num=320',
    on_screen,
    executable('test-access', 'test-access.c', link_with: desk_lib, dependencies: [desk_deps, audit_dep]),
  ],
  suite: 'access',
  env: test_env + screen_env + {'GTK_A11Y': 'test', 'ADW_DEBUG_HIGH_CONTRAST': '1'},
  depends: [japanese, compiled_schemas],
  protocol: 'tap',
  timeout: 300,
)
