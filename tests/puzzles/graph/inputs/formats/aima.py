valley = UndirectedGraph(dict(
    Mill=dict(Ford=4, Quay=9),
    Barn=dict(Ford=3, Quay=1),
    Tower=dict(Quay=5, Ford=12)))
valley.locations = dict(
    Mill=(0, 0), Ford=(2, 1), Quay=(4, 4),
    Barn=(6, 4), Tower=(8, 1))
