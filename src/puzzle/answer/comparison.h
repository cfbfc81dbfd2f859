/* What a comparison of strategies runs, the same in the window and on the command line. */
#pragma once

#include "puzzle/answer/query.h"

/* What each strategy may spend: while someone watches the table fill, and from a script. */
extern const SearchLimits comparison_quick_budget;
extern const SearchLimits comparison_patient_budget;

/* The budget gives way to options that have a time limit of their own. */
SearchLimits comparison_limits(const SearchOptions *options, const SearchLimits *budget);

/* Of Query: every strategy that fits but `auto`, in the order they are offered, in those limits. */
GArray *comparison_queries(const Position *start, const SearchOptions *options,
                           const SearchLimits *budget);

/* Whether the two would run the same searches. */
gboolean comparison_options_equal(const SearchOptions *a, const SearchOptions *b,
                                  const Problem *problem);

/* As report_options(), but for the time limit. */
char *comparison_describe_options(const SearchOptions *options);

/* "solved", "impossible" or "time limit"; translated. */
const char *comparison_outcome(const SearchResult *result);
