unit_tests += files('test-cli.c')
