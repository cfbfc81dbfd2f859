/* The value of each legal move, from the engine and the mate prover. */
#pragma once

#include "puzzle/game/move-values.h"

/* This is GameInfo's `value_moves`. Captures are always followed past the look-ahead. With a
 * look-ahead of 0 it goes as deep as a fixed number of nodes allows. */
guint shogi_value_moves(const Position *position, guint look_ahead, Search *search, GArray *values);
