graph = {
    'Mill': [('Ford', 4), ('Quay', 9)],
    'Ford': [('Barn', 3), ('Tower', 12)],
    'Barn': [('Quay', 1)],
    'Quay': [('Tower', 5)],
    'Tower': [],
}
heuristic = {'Mill': 2, 'Ford': 4, 'Quay': 3, 'Barn': 3, 'Tower': 0}
start = 'Mill'
goals = ['Quay', 'Tower']
