
unit_tests += files('test-flood.c')
