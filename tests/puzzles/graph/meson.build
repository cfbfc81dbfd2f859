unit_tests += files('test-graph-marks.c', 'test-graph-reference.c', 'test-graph-text.c')
window_tests += files('test-graph-tab.c')
