unit_tests += files(
  'test-convention-oracle.c',
  'test-conventions.c',
  'test-layers.c',
  'test-recording.c',
  'test-state-graph.c',
  'test-state-scope.c',
)
