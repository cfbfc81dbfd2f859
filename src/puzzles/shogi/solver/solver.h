/* Shogi's `auto`: the engine finds the best line, and the mate prover checks it as it deepens. */
#pragma once

#include "puzzle/puzzle.h"

extern const Strategy shogi_automatic;

/* The size for one of a search's two tables: `most`, or less where memory is short. */
gsize shogi_table_bytes(const Search *search, gsize most);
