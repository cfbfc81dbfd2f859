
unit_tests += files('test-maze-text.c')
fuzz_sources += files('fuzz-maze-formats.c')
fuzz_targets += ['maze_formats_target']
unit_tests += files('test-maze-jumps.c')
unit_tests += files('test-flood-timeline.c', 'test-flood.c')
unit_tests += files('test-maze-board.c')
window_tests += files('test-flood-window.c')
window_tests += files('test-maze-tab.c')
unit_tests += files(
  'test-flood-timeline.c',
  'test-flood.c',
  'test-maze-board.c',
  'test-maze-jumps.c',
)
window_tests += files('test-flood-window.c', 'test-maze-tab.c')
unit_tests += files('test-maze-search.c')
benchmarks += files('bench-maze.c')
unit_tests += files(
  'test-flood-timeline.c',
  'test-flood.c',
  'test-maze-board.c',
  'test-maze-jumps.c',
  'test-maze-text.c',
)
window_tests += files('test-flood-window.c', 'test-maze-tab.c')
fuzz_sources += files('fuzz-maze-formats.c')
fuzz_targets += ['maze_formats_target']
