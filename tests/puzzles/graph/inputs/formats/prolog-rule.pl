e(s, a, 1).
e(g, a, 2).
road(X, Y, C) :- e(X, Y, C) ; e(Y, X, C).
