Boat holds three
(4, 4, 1)
