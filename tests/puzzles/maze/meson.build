unit_tests += files('test-maze-jumps.c')
unit_tests += files('test-flood.c')
unit_tests += files('test-maze-board.c')
window_tests += files('test-maze-tab.c')
