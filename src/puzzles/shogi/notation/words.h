/* Shogi's pieces, squares and moves in the user's language. */
#pragma once

#include "puzzles/shogi/rules/history.h"

/* As "silver" or "銀". */
const char *shogi_type_name(PieceType type);

/* As "2d" or "２四". */
char *shogi_square_name(guint square);

/* The next move of the game, as "▲S-2d" or "▲２四銀". */
char *shogi_describe_move(const ShogiGame *before, Move move);
