[['Y', 'Y', None, None, None, None, None],
 ['R', 'R', 'R', None, None, None, 'Y']]
