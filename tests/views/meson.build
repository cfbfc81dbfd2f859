unit_tests += files('test-lettering-cache.c', 'test-state-graph-layout.c', 'test-tree.c')
