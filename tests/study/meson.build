unit_tests += files('test-layers.c', 'test-recording.c', 'test-state-graph.c', 'test-state-scope.c')
