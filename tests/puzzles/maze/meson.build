unit_tests += files('test-maze-jumps.c')
