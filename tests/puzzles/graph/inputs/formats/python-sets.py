graph = {'S': set(['A', 'B']),
         'A': {'C'},
         'B': {'G'},
         'C': {'G'},
         'G': set()}
