/* An answer in words, the same in the window and on the command line. All of it is translated
 * plain text that the caller frees. */
#pragma once

#include "puzzle/answer/answer.h"

/* "Solved in 27 moves, the fewest possible" */
char *report_headline(const Answer *answer);

/* Explains the outcome or suggests what to try. Returns NULL if the headline says it all. */
char *report_explanation(const Answer *answer);
/* The same, worded to stay true while the board goes through the solution. */
char *report_playback_explanation(const Answer *answer);

/* Says that not all of the solutions are listed. */
char *report_cut_list(const Answer *answer);

/* "A* search, Manhattan distance · 2,193 expanded · …"; NULL if there was no search. */
char *report_effort(const Answer *answer);

/* The counters of a running search. */
char *report_progress(const Position *start, const SearchMonitor *monitor, double seconds);

/* "Depth-first search", or "A* search, Manhattan distance" */
char *report_strategy(const SearchResult *result);

/* Adds any of the weight, name order, tie rule and ban on reopening that the options set. */
char *report_add_conventions(const char *method, const SearchOptions *options);

/* Both together: "A* search, Manhattan distance (W = 2, ties by name)" */
char *report_method(const SearchResult *result);

/* Lists the options that differ from their defaults. The text may be empty. */
char *report_options(const Query *query);

/* "181,440" */
char *report_count(guint64 count);

/* "10¹⁹" */
char *report_power_of_ten(guint exponent);

/* "3.65×10¹⁹", from its logarithm. */
char *report_magnitude(double magnitude);

/* A whole number in full or, if it is very large, as a magnitude. */
char *report_amount(double amount);

/* "2.5", with a point in any locale, and without rounding error. */
char *report_cost(Cost cost);
/* The same, but "7.41" where that would have more than two decimals. */
char *report_rounded_cost(Cost cost);
/* A cost or an estimate for people to read. It is rounded if the puzzle `is_on_grid`. */
char *report_cost_in(const Position *position, Cost cost);
/* The same for a whole path, grouped like the count of moves beside it: "10,312.5". */
char *report_path_cost(const Position *position, Cost cost);

/* "12 ms" or "3.4 s" */
char *report_duration(double seconds);
