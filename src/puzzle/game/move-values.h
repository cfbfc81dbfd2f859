/* The value of each move in a position of a game. It is immutable and reference-counted. */
#pragma once

#include "puzzle/game/game-info.h"
#include "search/search.h"

typedef struct {
    Move move;
    Evaluation evaluation; /* It is seen from before the move, so the move itself counts. */
    gboolean best;         /* No move is better. */
} MoveValue;

typedef struct {
    GArray *moves;    /* Of MoveValue. It is empty if the search was stopped too soon. */
    guint look_ahead; /* The depth that the search finished. */
} MoveValues;

/* Runs on the calling thread, and looks as far as the limits of `search` allow. With a `look_ahead`
 * of 0 the puzzle's `automatic` values each move, in an equal share of the time. A game may
 * have its own way instead: see GameInfo. */
MoveValues *move_values_find(const Position *position, guint look_ahead, Search *search);
/* Returns a copy in which one move has the value that another search has proved best. */
MoveValues *move_values_with_proof(const MoveValues *move_values, const MoveValue *proved);
MoveValues *move_values_ref(const MoveValues *move_values);
void move_values_unref(MoveValues *move_values);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MoveValues, move_values_unref)

/* Returns NULL if the move is illegal, its value is not known, or `move_values` is NULL. */
const MoveValue *move_values_lookup(const MoveValues *move_values, Move move);
/* Whether some move is worse than the best. */
gboolean move_values_differ(const MoveValues *move_values);
/* Whether there are moves, and each is a proved draw. `move_values` may be NULL. */
gboolean move_values_all_draw(const MoveValues *move_values);
