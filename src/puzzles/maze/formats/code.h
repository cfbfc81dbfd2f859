/* Reads a grid from Python, JavaScript, JSON or NumPy's printing. */
#pragma once

#include "puzzles/maze/formats/sheet.h"

/* The text must be normalised. */
gboolean maze_is_code(const char *text);
gboolean maze_read_code(MazeSheet *sheet, const char *text, GError **error);
