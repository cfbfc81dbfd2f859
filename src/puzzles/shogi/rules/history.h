/* A game so far, and the rule of repetition: the fourth occurrence of a position loses for Sente,
 * unless one side has given check ever since the first, and then that side loses. */
#pragma once

#include "puzzles/shogi/rules/movegen.h"

/* A state has a fixed size, so a longer game forgets the oldest third of these moves. */
enum { REMEMBERED_MOVES = 300, LOSING_OCCURRENCE = 4 };

typedef enum {
    ENDING_NONE,
    ENDING_CHECKMATE,
    ENDING_NO_MOVE, /* The player to move is not in check, and still loses. */
    ENDING_REPETITION,
    ENDING_PERPETUAL_CHECK,
} ShogiEnding;

/* A move with what is needed to take it back. */
typedef struct {
    guint16 move : 11;
    guint16 captured : 4; /* A PieceType. */
    guint16 gave_check : 1;
} PlayedMove;

/* This is the state of a search. All that follows the position is its history. */
typedef struct {
    ShogiPosition position;
    guint16 first_number; /* SFEN's number of the first move that is remembered, from 1. */
    guint16 length;
    guint8 occurrences;      /* Of this position, itself included. */
    guint8 most_occurrences; /* Of any position so far. */
    guint8 ending;           /* A ShogiEnding. */
    guint8 loser;            /* A Player, once the game has ended. */
    PlayedMove played[REMEMBERED_MOVES];
} ShogiGame;

ShogiGame shogi_game_new(const ShogiPosition *start, guint16 first_number);
ShogiGame shogi_opening_game(void);

/* The move must be legal, and the game must not have ended. */
void shogi_game_play(ShogiGame *game, Move move);

/* The position before the last `moves` moves. With the game's length, it is the start. */
ShogiPosition shogi_game_earlier(const ShogiGame *game, guint moves);

/* The game before its last move, of which it must have one. */
ShogiGame shogi_game_taken_back(const ShogiGame *game);

/* Who loses by a repetition, given which of the players gave check with every move of it. */
static inline Player repetition_loser(const gboolean always_checked[2])
{
    return always_checked[PLAYER_MIN] && !always_checked[PLAYER_MAX] ? PLAYER_MIN : PLAYER_MAX;
}
