fuzz_sources += files('fuzz-graph-formats.c')
fuzz_targets += ['graph_formats_target']
unit_tests += files(
  'test-graph-formats.c',
  'test-graph-limits.c',
  'test-graph-marks.c',
  'test-graph-reference.c',
  'test-graph-tables.c',
  'test-graph-text.c',
)
window_tests += files('test-graph-tab.c')
fuzz_sources += files('fuzz-graph-tables.c')
fuzz_targets += ['graph_tables_target']
fuzz_sources += files('fuzz-graphviz.c')
fuzz_targets += ['dot_target', 'graphviz_json_target', 'graphviz_plain_target']
