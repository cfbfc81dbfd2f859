[None, 0, 0, 1, None, 1, None, None, None]
