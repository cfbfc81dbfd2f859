unit_tests += files('test-coins-board.c', 'test-coins.c')
window_tests += files('test-coins-tab.c')
