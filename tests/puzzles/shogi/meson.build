unit_tests += files('test-shogi-reader.c', 'test-shogi-rules.c', 'test-shogi-words.c')
solver_tests += files('test-shogi-solver.c')
