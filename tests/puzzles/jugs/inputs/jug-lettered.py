jug_a = 4
jug_b = 3
goal = 2
