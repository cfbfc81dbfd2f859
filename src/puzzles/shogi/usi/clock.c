#include "puzzles/shogi/usi/clock.h"

#include <math.h>

/* The time left is shared as if this many moves were always still to come. */
#define MOVES_TO_COME 25
/* The share shrinks with less than about this much left, as even an instant move takes time. */
#define LOW_MILLISECONDS 1000
#define LEAST_SECONDS 1e-4

/* The margin lets the engine notice the time and send its move. */
static double allow_move_time(double milliseconds)
{
    return milliseconds - fmin(2 + milliseconds / 100, 20);
}

/* This is in milliseconds. Its margin is wider, since a late move loses the game. */
static Allowance allow_clocks(const UsiClock *clock, Player player)
{
    double left = (double)clock->left[player], increment = (double)clock->increment[player];
    double byoyomi = (double)clock->byoyomi;
    /* Most programs add the increment after the move, but one that says 0 is left adds it first. */
    if (left == 0 && byoyomi == 0)
        left = increment;
    double margin = fmin(10 + (left + byoyomi) / 5, 150);
    double share = left / MOVES_TO_COME * left / (left + LOW_MILLISECONDS) + increment;

    /* Byoyomi that is not used is lost, so nothing is gained by stopping early. */
    if (byoyomi > 0)
        return (Allowance){fmin(fmin(share, left) + byoyomi, left + byoyomi - margin), 0};
    double most = fmin(3 * share, (left - margin) / 2);
    return (Allowance){most, fmin(0.6 * share, most)};
}

Allowance usi_clock_allow(const UsiClock *clock, Player player, double spent)
{
    if (!clock->has_clocks && !clock->has_move_time)
        return (Allowance){0};
    Allowance allowed = clock->has_clocks ? allow_clocks(clock, player) : (Allowance){INFINITY, 0};
    if (clock->has_move_time)
        allowed = (Allowance){fmin(allowed.most, allow_move_time((double)clock->move_time)), 0};
    return (Allowance){fmax(allowed.most / 1000 - spent, LEAST_SECONDS),
                       fmax(allowed.soft / 1000, 0)};
}
