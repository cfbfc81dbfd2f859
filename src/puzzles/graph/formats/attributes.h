/* The dictionaries that end the lines of networkx's edge lists, as in "S A {'weight': 3}". */
#pragma once

#include "puzzles/graph/formats/sheet.h"

/* Turns the dictionaries into columns, under a new header row with their keys. */
gboolean attributes_to_columns(Sheet *sheet, GError **error);
