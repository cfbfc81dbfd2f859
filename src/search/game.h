/* A two-player, zero-sum game of perfect information. It is over where its problem's `is_goal`
 * holds, and has a move everywhere else. The players need not alternate. */
#pragma once

#include "search/problem.h"

#include <math.h>

typedef enum { PLAYER_MAX, PLAYER_MIN } Player;

/* A value is always from the side of MAX, the first player. */
typedef double Value;

/* No search looks further ahead than this, so a search of an endless game still ends. */
#define LONGEST_GAME 1000

/* What quiescence and futility pruning need to know of a game. */
typedef struct {
    /* Whether the player to move must answer a threat, so that the estimate cannot be trusted. */
    gboolean (*in_check)(const void *rules, const void *state);
    gboolean (*gives_check)(const void *rules, const void *state, Move move);
    /* What a move wins at once for its player, as a capture does. It is 0 for a quiet move. */
    Value (*gain)(const void *rules, const void *state, Move move);
    /* How much more than its gain a move is assumed to add to the estimate, at most. */
    Value futility_margin;
} Tactics;

struct Game {
    Player (*to_move)(const void *rules, const void *state);
    Value (*outcome)(const void *rules, const void *state);
    /* Optional. Estimates an unfinished game's value, strictly between -1 and +1. */
    Value (*evaluate)(const void *rules, const void *state);
    gboolean has_winner;  /* Every outcome is +1, 0 or -1. */
    gboolean shows_signs; /* Its positive values are written with a plus sign. */
    /* Makes a return to a position on the search's path a draw. Rules that also count the moves
     * before the search must keep them in the state's history, and end the game themselves. */
    gboolean can_repeat;
    /* Optional, for those rules. Whether the history could end the game within `moves` moves, so
     * that the state must not share a table's entry with the same position after other moves. */
    gboolean (*history_matters)(const void *rules, const void *state, guint moves);
    /* If it is not 0, the game is too long to search to its end. Full-width search then stands in
     * for `auto`, and stops at this depth unless it is given a limit. */
    guint usual_depth;
    /* If it is not 0, users see an estimate in whole points, of which this many make a win. */
    guint points_in_a_win;
    const Tactics *tactics; /* Optional. */
};

static inline Player other_player(Player player)
{
    return player == PLAYER_MAX ? PLAYER_MIN : PLAYER_MAX;
}

static inline gboolean player_prefers(Player player, Value a, Value b)
{
    return player == PLAYER_MAX ? a > b : a < b;
}

/* Within a search, a win is worth 1 and a little more for each move that it comes sooner. So the
 * quickest win and the slowest loss come out best by plain comparison. */
#define WORTH_OF_A_MOVE 0x1p-11

static inline Value value_of_win(Player winner, guint moves)
{
    return (winner == PLAYER_MAX ? 1 : -1) * (2 - moves * WORTH_OF_A_MOVE);
}

static inline gboolean value_is_win(const Game *game, Value value)
{
    return game->has_winner && isfinite(value) && fabs(value) >= 1;
}

/* These two functions take a value that is a win. The moves of both sides count. */
static inline Player value_winner(Value value)
{
    return value > 0 ? PLAYER_MAX : PLAYER_MIN;
}

static inline guint value_moves_to_win(Value value)
{
    return (guint)((2 - fabs(value)) / WORTH_OF_A_MOVE);
}

/* The value as users see it, with every win at +1 or -1. */
static inline Value value_plain(const Game *game, Value value)
{
    return value_is_win(game, value) ? copysign(1, value) : value;
}

/* Converts an outcome or a value to its worth `moves` earlier in the game. */
static inline Value value_delayed(const Game *game, Value value, guint moves)
{
    if (!value_is_win(game, value))
        return value;
    return value_of_win(value_winner(value),
                        (fabs(value) > 1 ? value_moves_to_win(value) : 0) + moves);
}

typedef enum { BOUND_NONE, BOUND_EXACT, BOUND_AT_LEAST, BOUND_AT_MOST } BoundKind;

typedef struct {
    BoundKind kind;
    Value value;
} Bound;

/* Why move ordering put a move first. */
typedef enum { FIRST_UNCHANGED, FIRST_WAS_BEST, FIRST_GAINS_MOST, FIRST_CUT_MOST } FirstReason;

/* The test of futility pruning. The gain and the margin are in favour of the player to move. */
typedef struct {
    Value estimate, gain, margin;
    Value limit; /* α for MAX, and β for MIN. */
} Futility;

/* The best value that the move is assumed to be able to reach. It is rounded, so that it equals
 * an estimate that is written with the same digits. */
static inline Value futility_reach(const Futility *futility, Player player)
{
    Value most = futility->gain + futility->margin;
    return rint((futility->estimate + (player == PLAYER_MAX ? most : -most)) * 1e9) / 1e9;
}

/* The value that a search found for a position. */
typedef struct {
    gboolean known;  /* A stopped search may lack a value and still have a best move. */
    gboolean proved; /* An unproved win is still certain, but a faster one may exist. */
    Value value;
    guint look_ahead; /* How many moves ahead an unproved value looked. */
} Evaluation;

/* A node of minimax. It lives only while it is on the search's path. */
typedef struct Ply Ply;
struct Ply {
    const Ply *parent;
    const void *state;
    Move move; /* The move that leads here from the parent. */
    guint depth;
    Value alpha, beta;
    Value value; /* The best value of its children so far. */
};
