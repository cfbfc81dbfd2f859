missionaries = 3
cannibals = 3
boat_capacity = 2
