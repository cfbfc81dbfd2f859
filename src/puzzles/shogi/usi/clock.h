/* How long to think about a move, given the clocks. */
#pragma once

#include "search/game.h"

/* These are in milliseconds, and the arrays are by Player. */
typedef struct {
    gboolean has_move_time, has_clocks;
    guint64 move_time;
    guint64 left[2];
    guint64 increment[2];
    guint64 byoyomi; /* The time for each move once the clock has run out. */
} UsiClock;

/* These are in seconds, and 0 is no limit. No deeper iteration starts after `soft`. */
typedef struct {
    double most;
    double soft;
} Allowance;

/* `spent` is the seconds that have passed since the clock was read. */
Allowance usi_clock_allow(const UsiClock *clock, Player player, double spent);
