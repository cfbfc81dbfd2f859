#pragma once

#include "search/search.h"

/* The rows of up to MOST_SUMMED pairs, by Godfrey's sum. Each term counts as an expansion.
 * The answer means nothing if the search has ended meanwhile. */
guint64 signed_sum_count_rows(Search *search, guint pairs);

/* At these sizes, negating the odd slots negates each term, so there is no row. */
static inline gboolean signed_sum_cancels(guint pairs)
{
    return pairs % 4 == 1 || pairs % 4 == 2;
}
