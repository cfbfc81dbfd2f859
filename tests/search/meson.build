unit_tests += files('test-budgets.c', 'test-games.c', 'test-strategies.c')
