unit_tests += files(
  'test-shogi-board.c',
  'test-shogi-examples.c',
  'test-shogi-panel.c',
  'test-shogi-reader.c',
  'test-shogi-rules.c',
  'test-shogi-words.c',
  'test-usi.c',
)
solver_tests += files('test-shogi-engine.c', 'test-shogi-solver.c')
window_tests += files('test-shogi-tab.c')
benchmarks += files('bench-shogi.c')
fuzz_sources += files('fuzz-usi.c')
fuzz_targets += ['usi_target']
