unit_tests += files('test-budgets.c', 'test-full-width.c', 'test-games.c', 'test-stores.c', 'test-strategies.c')
