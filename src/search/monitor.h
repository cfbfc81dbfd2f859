/* The only thing that a running search shares with other threads: its counters and its Stop. */
#pragma once

#include <glib.h>
#include <stdatomic.h>

typedef struct {
    atomic_bool cancelled;
    atomic_uint_least64_t expanded;
    atomic_uint_least64_t stored;
    atomic_uint_least64_t depth;
    atomic_uint_least64_t found;
    atomic_uint millionths_done; /* 0 where the total is not known. */
    atomic_uint best;            /* Of a game: the best move so far, from 1. */
    _Atomic(const char *) setup_phase;
    atomic_bool informed; /* Then `depth` is a bound on f = g + h. */
} SearchMonitor;
