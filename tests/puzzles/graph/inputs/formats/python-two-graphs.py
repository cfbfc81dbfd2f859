graph = {'S': {'G': 4}}
other = {'S': {'G': 1}}
