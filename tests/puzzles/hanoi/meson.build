unit_tests += files(
  'test-hanoi-board.c',
  'test-hanoi-options.c',
  'test-hanoi-reader.c',
  'test-hanoi-reference.c',
  'test-hanoi-solvers.c',
)
window_tests += files('test-hanoi-tab.c')
