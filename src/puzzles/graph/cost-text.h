/* Costs and estimates as people write them. */
#pragma once

#include "search/problem.h"

#define GRAPH_LARGEST_COST 1e9

/* The mark before a number's decimals. The other one may separate its thousands. */
typedef enum {
    DECIMAL_POINT = 1 << 0,
    DECIMAL_COMMA = 1 << 1,
    DECIMAL_EITHER = DECIMAL_POINT | DECIMAL_COMMA,
} DecimalMark;

/* The marks with which the text is a number, or 0. Both fit "12", and "1,200" too. */
DecimalMark graph_number_marks(const char *text);

/* Whether the text is a number, even one that graph_read_cost() refuses. */
gboolean graph_is_number(const char *text);

/* `mark` decides only for a number that both marks fit. With DECIMAL_EITHER, "1.200" has a decimal
 * point and "1,200" is refused. */
gboolean graph_read_number(const char *text, DecimalMark mark, double *number, GError **error);

/* A cost or an estimate is from 0 to GRAPH_LARGEST_COST. The second uses DECIMAL_EITHER. */
gboolean graph_read_marked_cost(const char *text, DecimalMark mark, Cost *cost, GError **error);
gboolean graph_read_cost(const char *text, Cost *cost, GError **error);
