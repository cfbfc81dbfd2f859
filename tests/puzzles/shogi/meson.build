benchmarks += files('bench-shogi.c')
