unit_tests += files('test-jugs.c')
window_tests += files('test-jugs-tab.c')
