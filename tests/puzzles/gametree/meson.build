unit_tests += files('test-gametree-board.c', 'test-gametree-reader.c', 'test-gametree-reference.c')
unit_tests += files('test-gametree-shuffle.c')
window_tests += files('test-gametree-tab.c')
