/* The value of each move in a position of a game. Immutable and counted atomically. */
#pragma once

#include "puzzle/game/game-info.h"
#include "search/search.h"

typedef struct {
    Move move;
    Appraisal appraisal; /* As seen from the position, so the move itself counts. */
    gboolean best;       /* No move is better. */
} MoveValue;

typedef struct {
    GArray *moves;    /* Of MoveValue: all the moves, or none if it was stopped too soon. */
    guint look_ahead; /* That it reached. */
} Outlook;

/* Runs on the calling thread, and looks as far as the limits of `search` allow. With a `look_ahead`
 * of 0 the puzzle's `automatic` values each move, in an equal share of the time. */
Outlook *outlook_find(const Position *position, guint look_ahead, Search *search);
/* The same, but for a move that another search has proved best. */
Outlook *outlook_with_proof(const Outlook *outlook, const MoveValue *proved);
Outlook *outlook_ref(const Outlook *outlook);
void outlook_unref(Outlook *outlook);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Outlook, outlook_unref)

/* NULL if the move is illegal or its value is not known, and for a NULL outlook. */
const MoveValue *outlook_of_move(const Outlook *outlook, Move move);
