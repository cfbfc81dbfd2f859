
unit_tests += files('test-maze-text.c')
