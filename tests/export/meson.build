readers_found = true
foreach reader : ['rsvg-convert', 'pdftoppm', 'pdftotext', 'dot']
  readers_found = readers_found and find_program(reader, required: get_option('tests')).found()
endforeach

if readers_found
  test(
    'export',
    executable('test-export', 'test-export.c', dependencies: [support_dep, export_dep]),
    suite: 'export',
    env: test_env,
    depends: cli,
    protocol: 'tap',
    timeout: 180,
  )
endif

if is_variable('desk_lib')
  program = executable('test-export-dialog', 'test-export-dialog.c', link_with: desk_lib, dependencies: desk_deps)
  test(
    'export-dialog',
    xvfb_run,
    args: ['--server-num=300', on_screen, program],
    suite: ['app', 'export'],
    env: test_env + screen_env,
    depends: compiled_schemas,
    protocol: 'tap',
    timeout: 300,
  )
endif
