/* The computer's choice of a move in a game. */
#pragma once

#include "puzzles/contest.h"
#include "search/search.h"

/* With the time to hand it over and draw it, a reply comes within two seconds. */
#define REPLY_SECONDS 1.6

/* Runs on the calling thread, for a game that is not over, and always gives a move. `search` is
 * new. Its depth limit, if it has one, is the look-ahead, and its seed chooses among equals. */
Move reply_choose(const Position *position, Search *search);
