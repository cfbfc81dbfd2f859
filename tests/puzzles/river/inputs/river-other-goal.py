start = (3, 3, 1)
goal = (1, 1, 0)
