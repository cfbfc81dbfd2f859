/* The rule that a search follows, in words, for Practice and for worksheets. */
#pragma once

#include "puzzle/answer/query.h"

/* Says, in up to three translated sentences, all that is needed to work the search by hand: which
 * node is next, the ties, the order of children, the goal test and the repeats. For a strategy with
 * no steps, such as `auto`, it describes the textbook strategy that stands in for it. */
char *query_describe_rule(const Position *start, const Query *asked);
