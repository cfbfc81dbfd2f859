/* A search at the terminal: Ctrl+C stops it, and a long one shows its progress. */
#pragma once

#include "puzzle/answer/answer.h"

/* From now on Ctrl+C stops the search in hand and all later ones, and no longer the process. */
Answer *watch_search(const Position *start, const Query *query);

/* The same for work of several searches from one position, which share the monitor. */
void watch_work(const Position *start, void (*work)(SearchMonitor *monitor, void *data),
                void *data);
