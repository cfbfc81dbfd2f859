unit_tests += files('test-state-graph-layout.c', 'test-tree.c')
