/* Why a position or a move is against the rules, in words. */
#pragma once

#include "puzzle/diagnosis.h"
#include "puzzles/shogi/rules/history.h"

/* Finds the faults that editing can make: two pawns on a file, a pawn on its last rank, and a king
 * in check whose side is not to move. */
void shogi_diagnose(const Position *position, Diagnosis *diagnosis);

/* The reason that shogi_diagnose() would give, or NULL if the position is legal. */
char *shogi_explain_illegal_position(const ShogiPosition *position);

/* Why the player to move may not make this move, or NULL if it is legal. The move may have any
 * origin and any square as its destination. */
char *shogi_explain_illegal_move(const ShogiPosition *position, Move move);
