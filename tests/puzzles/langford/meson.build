unit_tests += files('test-langford-board.c')
solver_tests += files('test-langford-tuned.c')
window_tests += files('test-langford-tab.c')
benchmarks += files('bench-langford.c')
