/* Costs and estimates as people write them. */
#pragma once

#include "search/problem.h"

#define GRAPH_LARGEST_COST 1e9

/* Whether the text is a number, even one that graph_read_cost() refuses. */
gboolean graph_is_number(const char *text);

/* A cost or an estimate: from 0 to GRAPH_LARGEST_COST, with a decimal point or comma. */
gboolean graph_read_cost(const char *text, Cost *cost, GError **error);
