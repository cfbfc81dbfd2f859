
unit_tests += files('test-flood-timeline.c', 'test-flood.c')
window_tests += files('test-flood-window.c')
