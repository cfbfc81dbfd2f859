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

/* Whether the problem has more than one heuristic to compare. */
gboolean comparison_has_heuristics(const Problem *problem);

/* Replaces the query of each informed strategy with one for each of the problem's heuristics. */
void comparison_add_heuristics(GArray *queries, const Problem *problem);

/* The heuristic that the query's strategy uses, or NULL if it takes none. */
const Heuristic *comparison_heuristic(const Query *query, const Problem *problem);

/* These return the queries that are worth running beside `query`, with its options. The first
 * varies the heuristic, under A* if the strategy takes none. The second gives the remaining
 * strategies. */
GArray *comparison_other_heuristics(const Position *start, const Query *query);
GArray *comparison_other_strategies(const Position *start, const Query *query);

/* Lists the query's options, other than the heuristic, that would differ under `other`. The text
 * may be empty. */
char *comparison_describe_differences(const Query *query, const SearchOptions *other);

/* Whether two sets of options would run the same searches. */
gboolean comparison_options_equal(const SearchOptions *a, const SearchOptions *b,
                                  const Problem *problem);

/* Like report_options(), but leaves out the time limit. */
char *comparison_describe_options(const SearchOptions *options);

/* A translated outcome, such as "solved", "impossible" or "time limit". */
const char *comparison_outcome(const SearchResult *result);
