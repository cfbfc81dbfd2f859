unit_tests += files(
  'test-flood-timeline.c',
  'test-flood.c',
  'test-maze-board.c',
  'test-maze-jumps.c',
  'test-maze-search.c',
  'test-maze-text.c',
)
window_tests += files('test-flood-window.c', 'test-maze-tab.c')
benchmarks += files('bench-maze.c')
fuzz_sources += files('fuzz-maze-formats.c')
fuzz_targets += ['maze_formats_target']
