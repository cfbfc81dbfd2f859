import numpy as np
board = np.array([[0., 1., 1.], [2., 0., 2.], [0., 0., 0.]])
