/* A game of two players who see everything and in which one's gain is the other's loss. It is over
 * where its problem `is_goal`, and has a move everywhere else. The players need not alternate. */
#pragma once

#include "search/problem.h"

#include <math.h>

typedef enum { PLAYER_MAX, PLAYER_MIN } Player;

/* Always from the side of MAX, the first player. */
typedef double Value;

/* No search looks farther ahead, so one of a game that can go on for ever still ends. */
#define LONGEST_GAME 1000

struct Game {
    Player (*to_move)(const void *rules, const void *state);
    Value (*outcome)(const void *rules, const void *state);
    /* Optional: a guess strictly between -1 and +1, for a game that is not over. */
    Value (*evaluate)(const void *rules, const void *state);
    gboolean has_winner; /* Outcomes are +1, 0 or -1, and not any number. */
    /* A line that comes back to a position of the same search is a draw. Rules that count the
     * earlier play too keep it in the state's past, and end the game themselves. */
    gboolean can_repeat;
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

/* These two are of a value that is a win. Both sides' moves count. */
static inline Player value_winner(Value value)
{
    return value > 0 ? PLAYER_MAX : PLAYER_MIN;
}

static inline guint value_moves_to_win(Value value)
{
    return (guint)((2 - fabs(value)) / WORTH_OF_A_MOVE);
}

/* As users know it, with every win at +1 or -1. */
static inline Value value_plain(const Game *game, Value value)
{
    return value_is_win(game, value) ? copysign(1, value) : value;
}

/* An outcome or a value, as seen from `moves` earlier. */
static inline Value value_delayed(const Game *game, Value value, guint moves)
{
    if (!value_is_win(game, value))
        return value;
    return value_of_win(value_winner(value),
                        (fabs(value) > 1 ? value_moves_to_win(value) : 0) + moves);
}

/* What a search has made of a position. */
typedef struct {
    gboolean known;  /* If not, a search that was stopped may still have a best move so far. */
    gboolean proved; /* If not, a win is still certain, but may come sooner. */
    Value value;
    guint look_ahead; /* Of a value that is not proved. */
} Evaluation;

/* A node of minimax, for as long as it is on the path. */
typedef struct Ply Ply;
struct Ply {
    const Ply *parent;
    const void *state;
    Move move; /* From the parent. */
    guint depth;
    Value alpha, beta;
    Value value; /* The best so far. */
};
