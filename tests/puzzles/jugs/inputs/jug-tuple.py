jugs = (4,3)
goal=2
