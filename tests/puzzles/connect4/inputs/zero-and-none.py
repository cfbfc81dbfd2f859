[[None, None, 0, 1, None, None, None]]
