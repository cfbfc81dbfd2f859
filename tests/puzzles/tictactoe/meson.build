unit_tests += files('test-tictactoe-board.c', 'test-tictactoe.c')
