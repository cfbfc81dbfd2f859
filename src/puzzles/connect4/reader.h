/* A list of moves or a picture of the rack, as people type, paste or save one. */
#pragma once

#include "puzzles/connect4/rules.h"

gboolean rack_read(const char *text, Rack *rack, GError **error);

/* Removes the score from a line of a batch, where a small number after the moves is always one. */
char *rack_trim_listed(const char *line);

/* A picture has the top row first, with R, X or 1 for Red, and Y, O or 2 for Yellow. */
#define PICTURE_LETTERS "ryxo"

/* Gives the picture's rows, with one character a cell, or NULL if the text is not a picture. */
GStrv picture_rows(const char *text);

/* Fills an empty `rack` with a legal order of moves that leads to the picture. */
gboolean picture_read(char *const *rows, Rack *rack, GError **error);
