benchmarks += files('bench-shogi.c')
unit_tests += files('test-usi.c')
fuzz_sources += files('fuzz-usi.c')
fuzz_targets += ['usi_target']
