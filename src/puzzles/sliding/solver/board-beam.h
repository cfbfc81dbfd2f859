/* Beam search over the whole board. */
#pragma once

#include "puzzles/sliding/solver/board-score.h"
#include "search/search.h"

/* Looks for a solution of at most `length` moves, keeping `width` boards at each depth. Returns
 * whether it wrote one to `path`. Its memory is freed with the search. */
gboolean board_beam_search(Search *search, const BoardScore *score, const void *start, guint width,
                           guint length, GArray *path);

/* The most memory that such a search needs for each board of its width. */
gsize board_beam_bytes(const SlidingRules *rules, guint length);
