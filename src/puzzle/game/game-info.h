/* What the window and the command line know of a game beyond its rules. Its moves are numbered
 * from 0, and users know them by their number from 1. */
#pragma once

#include "puzzle/position.h"
#include "search/game.h"

/* How well the computer plays. */
typedef struct {
    const char *name; /* Untranslated. */
    guint look_ahead; /* 0: it plays what the puzzle's `automatic` finds. */
} Level;

typedef struct {
    const char *players[2]; /* Untranslated, by Player. */

    /* Optional. */
    const Level *levels; /* Weakest first, and ending with a NULL name. NULL: only best play. */
    guint usual_level;
    int (*score)(const Position *position, Value proved); /* As the game's solvers state it. */
} GameInfo;

const Game *position_game(const Position *position); /* NULL for any other kind of problem. */
Player position_to_move(const Position *position);
const char *player_name(const Position *position, Player player); /* Translated. */
/* Of a game that is over, as a search would value it. */
Value position_outcome(const Position *position);

/* For a Puzzle's `format_move`. */
char *game_format_move(const Position *before, Move move);
/* A game of random moves from `start` that is neither over nor equal to `unwanted`. */
Position *position_shuffle_game(const Position *start, const Position *unwanted, guint moves,
                                GRand *random);
