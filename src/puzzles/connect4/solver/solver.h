/* The exact solver. It has a best move so far from the start, and ends with a best line. */
#pragma once

#include "search/strategy.h"

extern const Strategy connect4_automatic;
extern const Strategy connect4_bitboard;
