/* The legal moves of a position. Repetition is left to history.h. */
#pragma once

#include "puzzles/shogi/rules/position.h"

/* Five types can be dropped on 23 squares, and one piece of each type has 57 moves at most. */
enum { MOST_SHOGI_MOVES = 176 };

/* Lists the moves of the pieces on the board, and then the drops. */
guint shogi_list_moves(const ShogiPosition *position, ShogiMove *moves);

/* Lists the captures and the promotions. */
guint shogi_list_captures(const ShogiPosition *position, ShogiMove *moves);

guint shogi_count_moves(const ShogiPosition *position);
gboolean shogi_has_moves(const ShogiPosition *position);
gboolean shogi_is_legal(const ShogiPosition *position, Move move);

/* The move must be legal. */
gboolean shogi_gives_check(const ShogiPosition *position, Move move);

/* The files on which the player has an unpromoted pawn. */
Squares shogi_pawn_files(const ShogiPosition *position, Player player);
