capacities = (7, 4)
start = (0, 0)
goal = (5, _)
