tree = {'R': ['P', 'Q'], 'P': ['a', 'b'], 'Q': ['c', 'd'], 'a': []}
values = {'a': 6, 'b': 11, 'c': 8, 'd': 7}
maximizing = False
