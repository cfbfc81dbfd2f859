/* A search at the terminal: Ctrl+C stops it, and a long one shows its progress. */
#pragma once

#include "puzzle/answer/answer.h"

/* Returns the monitor of all searches. From the first call on, Ctrl+C cancels it, and no longer
 * ends the process. */
SearchMonitor *progress_catch_interrupt(void);

/* Does the same, and shows the progress of searches from `start`, which must outlive
 * progress_end(). */
SearchMonitor *progress_begin(const Position *start);
void progress_end(void);

/* Whether Ctrl+C has been pressed since the first search began. */
gboolean progress_is_interrupted(void);

/* Whether to print this step of a trace. After Ctrl+C, only the first few are printed. */
gboolean progress_allows_step(Instant step);

/* Runs one search between progress_begin() and progress_end(). */
Answer *progress_search(const Position *start, const Query *query);
