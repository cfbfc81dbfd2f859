unit_tests += files(
  'test-graph-dot.c',
  'test-graph-goals.c',
  'test-graph-limits.c',
  'test-graph-marks.c',
  'test-graph-reference.c',
  'test-graph-text.c',
)
window_tests += files('test-graph-tab.c')
fuzz_sources += files('fuzz-graphviz.c')
fuzz_targets += ['dot_target', 'dot_records_target', 'graphviz_plain_target']
