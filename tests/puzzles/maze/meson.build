
unit_tests += files('test-maze-text.c')
fuzz_sources += files('fuzz-maze-formats.c')
fuzz_targets += ['maze_formats_target']
