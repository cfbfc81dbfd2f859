/* A search at the terminal: Ctrl+C stops it, and a long one shows its progress. */
#pragma once

#include "puzzles/answer.h"

/* From now on Ctrl+C stops the search in hand and all later ones, and no longer the process. */
Answer *watch_search(const Position *start, const Query *query);
