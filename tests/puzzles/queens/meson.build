unit_tests += files('test-queens-board.c')
solver_tests += files('test-queens-tuned.c')
window_tests += files('test-queens-tab.c')
benchmarks += files('bench-queens.c')
