/* An answer in words, the same in the window and on the command line. All of it is translated
 * plain text that the caller frees. */
#pragma once

#include "puzzles/answer.h"

/* "Solved in 27 moves, the fewest possible" */
char *report_headline(const Answer *answer);

/* Why it came out so, or what to try; NULL if the headline says it all. */
char *report_explanation(const Answer *answer);

/* "A* search, Manhattan distance · 2,193 expanded · …"; NULL if there was no search. */
char *report_effort(const Answer *answer);

/* The counters of a running search. */
char *report_progress(const SearchMonitor *monitor, double seconds);

/* The moves in short form, with their legend, and then in words, one a line. */
char *report_moves(const Answer *answer);

/* Start, goal, headline and moves: what Copy Solution gives. */
char *report_solution(const Answer *answer);

/* "181,440" */
char *report_count(guint64 count);

/* "12 ms" or "3.4 s" */
char *report_duration(double seconds);
