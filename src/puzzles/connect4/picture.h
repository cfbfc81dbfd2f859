/* A rack drawn as text, top row first: R, X or 1 for Red, and Y, O or 2 for Yellow. */
#pragma once

#include "puzzles/connect4/rules.h"

#define PICTURE_LETTERS "ryxo"

/* Its rows, with one character a cell. NULL if the text is not meant as a picture. */
GStrv picture_rows(const char *text);

/* Finds an order of moves that leads to it. `rack` is empty. */
gboolean picture_read(char *const *rows, Rack *rack, GError **error);
