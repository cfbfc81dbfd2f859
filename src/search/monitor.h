/* All that a running search shares with other threads: its counters and its cancel flag. */
#pragma once

#include <glib.h>
#include <stdatomic.h>

/* A longer best line is published without its end. */
enum { MOST_PUBLISHED_MOVES = 32 };

/* A game's best line so far. Read it with search_monitor_line(). */
typedef struct {
    atomic_uint version; /* It is odd while the line is being written. */
    atomic_uint look_ahead;
    _Atomic double value;
    atomic_uint length;
    atomic_uint moves[MOST_PUBLISHED_MOVES];
} PublishedLine;

typedef struct {
    atomic_bool cancelled;
    atomic_uint_least64_t expanded;
    atomic_uint_least64_t stored;
    atomic_uint_least64_t depth;
    atomic_uint_least64_t found;
    atomic_uint millionths_done; /* It is 0 where the total work is not known. */
    atomic_uint best;            /* A game's best move so far plus 1, or 0 for none. */
    _Atomic(const char *) setup_phase;
    atomic_bool informed; /* If set, `depth` is a bound on f = g + h. */
    PublishedLine line;
} SearchMonitor;
