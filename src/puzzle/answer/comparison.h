/* What a comparison of strategies runs, the same in the window and on the command line. */
#pragma once

#include "puzzle/answer/query.h"

/* The limits of each strategy in a comparison: in the window, and on the command line. */
extern const SearchLimits comparison_quick_budget;
extern const SearchLimits comparison_patient_budget;

/* Returns the budget, unless the options have a time limit of their own. */
SearchLimits comparison_limits(const SearchOptions *options, const SearchLimits *budget);

/* Returns a Query for each strategy that fits, except `auto`, in menu order and with those
 * limits. */
GArray *comparison_queries(const Position *start, const SearchOptions *options,
                           const SearchLimits *budget);

/* Whether two sets of options would run the same searches. */
gboolean comparison_options_equal(const SearchOptions *a, const SearchOptions *b,
                                  const Problem *problem);

/* Like report_options(), but leaves out the time limit. */
char *comparison_describe_options(const SearchOptions *options);

/* A translated outcome, such as "solved", "impossible" or "time limit". */
const char *comparison_outcome(const SearchResult *result);
