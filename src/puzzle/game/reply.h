/* The computer's choice of a move in a game. */
#pragma once

#include "puzzle/game/game-info.h"
#include "search/search.h"

/* This leaves time to deliver and draw the reply within two seconds. */
#define REPLY_SECONDS 1.6

/* `level` indexes the game's levels, if it has any. The seed chooses among equal moves. */
SearchOptions reply_options(const Position *position, guint level, guint32 seed);

/* Runs on the calling thread, for a game that is not over, and always gives a move. `search` is
 * new, and made from those options. */
Move reply_choose(const Position *position, Search *search);
