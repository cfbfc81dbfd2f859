missionaries = 5
cannibals = 5
capacity = 3
