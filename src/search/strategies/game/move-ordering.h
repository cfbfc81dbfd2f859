/* Puts the likeliest best moves first, so that alpha-beta cuts sooner. Its search owns it. */
#pragma once

#include "search/search.h"

typedef struct MoveOrdering MoveOrdering;

MoveOrdering *move_ordering_new(Search *search, const Problem *problem);

/* Sorts a node's moves: first `best`, which may be NULL, then the greatest gains, and then the
 * moves that have cut most. Equal moves keep their order. Returns why the first move is first, or
 * FIRST_UNCHANGED if no move changed its place. */
FirstReason move_ordering_sort(MoveOrdering *ordering, const void *state, const Move *best,
                               Move *moves, guint count);

/* Credits a move with a cut, which counts for more the further it is from the horizon. */
void move_ordering_note_cut(MoveOrdering *ordering, Player player, Move move, guint look_ahead);
