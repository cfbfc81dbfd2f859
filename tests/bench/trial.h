/* Runs one search in a child process, with little memory, and stops it. Times are in milliseconds,
 * of all the threads' processor time unless they say otherwise, and sizes are in MiB. */
#pragma once

#include "puzzle/answer/query.h"

typedef struct {
    guint budget;             /* The memory budget, or 0 for the default. */
    guint address_space;      /* How much the process may grow, or 0 for no cap. */
    gboolean single_threaded; /* Makes stacks so large that no thread can start. */
    double stop_after;        /* Stop comes sooner if memory use has settled. */
} Trial;

typedef struct {
    gboolean finished; /* It gave a result, and did not crash or hang. */
    gboolean solved;
    gboolean used_threads;
    char message[100];
    double cpu;
    double resident; /* How much the peak resident size grew. */
    double stop_cpu; /* From Stop to the answer, or 0 if it ended before Stop. */
    double stop_wall;
    double poll_gap; /* The longest time between two polls for Stop. */
} Outcome;

/* A traced query is run as the inspector records it. No pattern table is cached beforehand. */
Outcome trial_run(const Position *start, const Query *query, Trial trial);
