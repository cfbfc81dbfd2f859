/* Beam search over the whole board. */
#pragma once

#include "puzzles/sliding/solver/board-score.h"
#include "search/search.h"

typedef enum {
    BEAM_SOLVED,
    BEAM_STALLED, /* The scores stopped falling. The path leads to the board with the lowest. */
    BEAM_FAILED,  /* No board can reach the goal in time, or the search has ended. */
} BeamOutcome;

/* Looks for a solution of fewer than `length` moves, keeping `width` boards at each depth, and
 * appends it to the empty `path`. The start is not the goal. Its memory is freed with the search.
 */
BeamOutcome board_beam_search(Search *search, const BoardScore *score, const void *start,
                              guint width, guint length, GArray *path);

/* The most memory that such a search needs for each board of its width. */
gsize board_beam_bytes(const SlidingRules *rules, guint length);
