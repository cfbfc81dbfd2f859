/* A search at the terminal: Ctrl+C stops it, and a long one shows its progress. */
#pragma once

#include "puzzle/answer/answer.h"

/* Returns the monitor for searches from `start`, which must outlive progress_end(). From the first
 * call on, Ctrl+C stops this search and all later ones instead of the process. */
SearchMonitor *progress_begin(const Position *start);
void progress_end(void);

/* Runs one search between those two calls. */
Answer *progress_search(const Position *start, const Query *query);
