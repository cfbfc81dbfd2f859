unit_tests += files(
  'test-river-board.c',
  'test-river-reference.c',
  'test-river-starts.c',
  'test-river-text.c',
)
window_tests += files('test-river-tabs.c')
