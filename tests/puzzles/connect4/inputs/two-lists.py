moves = [4, 4]
more = [5, 3]
