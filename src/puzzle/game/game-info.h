/* What the window and the command line know of a game beyond its rules. A Move counts from 0, and
 * users see it counted from 1. */
#pragma once

#include "puzzle/game/protocol.h"
#include "puzzle/game/trainer.h"
#include "puzzle/position.h"
#include "search/search.h"

/* How well the computer plays. */
typedef struct {
    const char *name; /* Untranslated. */
    guint look_ahead; /* With 0, it plays the move that the puzzle's `automatic` finds. */
} Level;

typedef struct {
    const char *players[2]; /* Untranslated, by Player. */

    /* The rest are optional. */
    const Level *levels; /* Weakest first, ending with a NULL name. Without any, play is perfect. */
    guint usual_level;
    /* A level sees only the wins and losses within its look-ahead. This varies the play in a game
     * whose evaluation would always lead to the same few moves. */
    gboolean levels_ignore_estimates;
    Position *(*new_game)(const Position *position); /* The opening position, with its options. */
    int (*score)(const Position *position, Value proved); /* The usual score of its solvers. */
    const Trainer *trainer;
    /* The depth at which Compare shows the switches of full-width search, if the user has set none.
     * With 0, those searches go to the end of the game. */
    guint compared_depth;
    /* Why a finished game ended, as a translated sentence. */
    char *(*explain_ending)(const Position *position);
    /* Replaces alpha-beta in move_values_find(). It appends a MoveValue for every move, or for none
     * if it is stopped too soon, and returns the look-ahead that it finished. */
    guint (*value_moves)(const Position *position, guint look_ahead, Search *search,
                         GArray *values);
    /* Values look this many moves past the look-ahead. It is for a game whose estimates mislead at
     * any depth that a textbook search can be stepped through. The levels ignore it. */
    guint extra_values_depth;
    /* Replaces reply_choose(). The search's depth is the look-ahead of the level. */
    Move (*choose_reply)(const Position *position, Search *search);
    const Protocol *protocol;
} GameInfo;

const Protocol *puzzle_protocol(const Puzzle *puzzle); /* It is NULL unless it has one. */

const Game *position_game(const Position *position); /* It is NULL unless this is a game. */
Player position_to_move(const Position *position);
const char *player_name(const Position *position, Player player); /* Translated. */
/* The outcome of a finished game, as a search would value it. */
Value position_outcome(const Position *position);

/* A game can use this as its `format_move`. */
char *game_format_move(const Position *before, Move move);
/* Plays random moves from `start`, to a position that is neither over nor equal to `unwanted`. */
Position *position_shuffle_game(const Position *start, const Position *unwanted, guint moves,
                                GRand *random);
