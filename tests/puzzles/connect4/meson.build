unit_tests += files('test-connect4-board.c', 'test-connect4-reader.c')
solver_tests += files('test-connect4.c')
benchmarks += files('bench-connect4.c')
