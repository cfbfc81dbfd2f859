unit_tests += files(
  'test-graph-dot.c',
  'test-graph-formats.c',
  'test-graph-goals.c',
  'test-graph-labels.c',
  'test-graph-large.c',
  'test-graph-heuristic.c',
  'test-graph-limits.c',
  'test-graph-marks.c',
  'test-graph-reference.c',
  'test-graph-shuffle.c',
  'test-graph-tables.c',
  'test-graph-text.c',
)
window_tests += files('test-graph-tab.c')
fuzz_sources += files('fuzz-graph-formats.c', 'fuzz-graph-tables.c', 'fuzz-graphviz.c')
fuzz_targets += [
  'dot_records_target',
  'dot_target',
  'graph_formats_target',
  'graph_tables_target',
  'graphviz_plain_target',
]
