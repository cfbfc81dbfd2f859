/* A picture of the rack. It has the top row first, with R, X or 1 for Red, and Y, O or 2 for
 * Yellow. */
#pragma once

#include "puzzles/connect4/rules.h"

/* Gives the picture's rows, with one character a cell, or NULL if the text is not a picture. */
GStrv picture_rows(const char *text);

/* Fills an empty `rack` with a legal order of moves that leads to the picture. */
gboolean picture_read(char *const *rows, Rack *rack, ReadReport *report, GError **error);
