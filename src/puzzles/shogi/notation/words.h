/* Shogi's players, pieces, squares and moves in the user's language. */
#pragma once

#include "puzzles/shogi/rules/history.h"

/* As "Sente" or "先手". */
const char *shogi_player_name(Player player);

/* As "silver" or "銀". */
const char *shogi_type_name(PieceType type);

/* As "2" or "２", and as "d" or "四". */
const char *shogi_column_name(guint column);
const char *shogi_row_name(guint row);

/* As "2d" or "２四". */
char *shogi_square_name(guint square);

/* The next move of the game, as "▲S-2d" or "▲２四銀". */
char *shogi_describe_move(const ShogiGame *before, Move move);
