jugs = [3,4]
target = 2
