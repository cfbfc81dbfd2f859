/* Reads rows that are typed, drawn with characters, or saved by a spreadsheet. */
#pragma once

#include "puzzles/maze/formats/sheet.h"

/* The text must be normalised. Line breaks or slashes end the rows, and words such as `start=1,2`
 * may follow any line. */
gboolean maze_read_plain_rows(MazeSheet *sheet, const char *text, GError **error);
