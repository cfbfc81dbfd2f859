#pragma once

#include "puzzles/langford/rules.h"

/* Counts the ways to complete a consistent row of up to MOST_SUMMED pairs that has no lone card, by
 * Godfrey's sum. Each term counts as an expansion, and the whole sum is `share` of the progress.
 * The answer is 0 if the search has ended meanwhile. */
guint64 signed_sum_count_rows(Search *search, const CardRow *given, double share);

/* At these sizes, negating the odd slots negates each term, so there is no row. */
static inline gboolean signed_sum_cancels(guint pairs)
{
    return pairs % 4 == 1 || pairs % 4 == 2;
}
