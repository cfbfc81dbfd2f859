capacities = [3, 5]
jugs = [3, 4]
goal = 2
