unit_tests += files(
  'test-lettering-cache.c',
  'test-state-graph-layout.c',
  'test-training-chart.c',
  'test-tree.c',
)
