/* A position is large if its text is too long to write at every edit. The window then tells it from
 * others by an abbreviation, and writes the whole text only on a worker. */
#pragma once

#include "puzzle/puzzle.h"

#define LONGEST_USUAL_TEXT ((gsize)64 << 10)

/* The rough length of a large position's text, which is also about the memory that it holds. It is
 * 0 for any other position. */
static inline gsize position_large_size(const Position *position)
{
    const LargeInfo *large = &position_puzzle(position)->large;
    gsize length = large->measure != NULL ? large->measure(position) : 0;
    return length > LONGEST_USUAL_TEXT ? length : 0;
}

static inline gboolean position_is_large(const Position *position)
{
    return position_large_size(position) > 0;
}

/* The position's text or, if it is large, its abbreviation, which cannot be read back. */
static inline char *position_format_briefly(const Position *position)
{
    const Puzzle *puzzle = position_puzzle(position);
    return position_is_large(position) ? puzzle->large.abbreviate(position)
                                       : puzzle->notation.format(position);
}
