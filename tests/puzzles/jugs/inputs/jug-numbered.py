jug1 = 4
jug2 = 3
target = 2
