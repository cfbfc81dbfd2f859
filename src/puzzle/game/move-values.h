/* The value of each move in a position of a game. Immutable and counted atomically. */
#pragma once

#include "puzzle/game/game-info.h"
#include "search/search.h"

typedef struct {
    Move move;
    Evaluation evaluation; /* As seen from the position, so the move itself counts. */
    gboolean best;         /* No move is better. */
} MoveValue;

typedef struct {
    GArray *moves;    /* Of MoveValue: all the moves, or none if it was stopped too soon. */
    guint look_ahead; /* That it reached. */
} MoveValues;

/* Runs on the calling thread, and looks as far as the limits of `search` allow. With a `look_ahead`
 * of 0 the puzzle's `automatic` values each move, in an equal share of the time. */
MoveValues *move_values_find(const Position *position, guint look_ahead, Search *search);
/* The same, but for a move that another search has proved best. */
MoveValues *move_values_with_proof(const MoveValues *move_values, const MoveValue *proved);
MoveValues *move_values_ref(const MoveValues *move_values);
void move_values_unref(MoveValues *move_values);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MoveValues, move_values_unref)

/* NULL if the move is illegal or its value is not known, and for a NULL outlook. */
const MoveValue *move_values_lookup(const MoveValues *move_values, Move move);
