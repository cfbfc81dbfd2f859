G = nx.Graph()
G.add_weighted_edges_from([
    ('Mill', 'Ford', 4),
    ('Quay', 'Mill', 9),
    ('Barn', 'Ford', 3),
])
G.add_edge('Quay', 'Barn', weight=1)
G.add_edges_from([('Tower', 'Quay', {'weight': 5})])
