/* The rack or its moves as a program's array. The text is normalised. */
#pragma once

#include "puzzles/connect4/rules.h"

gboolean array_is_code(const char *text);

/* Fills an empty `rack` from an array of cells, or else gives the array's items as `moves`. */
gboolean array_read(const char *text, Rack *rack, GStrv *moves, ReadReport *report, GError **error);
