/* All that a running search shares with other threads: its counters and its cancel flag. */
#pragma once

#include <glib.h>
#include <stdatomic.h>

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
} SearchMonitor;
