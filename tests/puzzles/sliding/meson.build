unit_tests += files(
  'test-sliding-beam.c',
  'test-sliding-board.c',
  'test-sliding-options.c',
  'test-sliding-reader.c',
  'test-sliding-reference.c',
  'test-sliding-shortening.c',
  'test-sliding-shuffle.c',
  'test-sliding-solvers.c',
)
window_tests += files('test-sliding-tab.c')
solver_tests += files('test-sliding-tuned.c')
benchmarks += files('bench-large-boards.c', 'bench-row-by-row.c', 'bench-sliding.c')
fuzz_sources += files('fuzz-pattern-file.c')
fuzz_targets += ['pattern_file_target']
executable('tune-board-score', 'tune-board-score.c', dependencies: [support_dep])
