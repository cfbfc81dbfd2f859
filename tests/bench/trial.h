/* One search in a child process, under a shortage of memory and a Stop. Times are in milliseconds,
 * of all the threads' processor time unless they say otherwise, and sizes are in MiB. */
#pragma once

#include "puzzle/answer/query.h"

typedef struct {
    guint budget;             /* 0: the usual one. */
    guint address_space;      /* The address space that the process may add. 0: no cap. */
    gboolean single_threaded; /* Under the cap, no thread can start. */
    double stop_after; /* Or sooner, once it has settled into a search that needs no more memory. */
} Trial;

typedef struct {
    gboolean finished; /* With a message, and not by a crash or a hang. */
    gboolean solved;
    gboolean used_threads; /* Among threads. */
    char message[100];
    double cpu;
    double resident; /* The peak, less what there was before. */
    double stop_cpu; /* From Stop to the answer; 0 if that came first. */
    double stop_wall;
    double poll_gap; /* The longest that a Stop at any moment would have gone unseen. */
} Outcome;

/* A traced query is run as the inspector records it. No pattern table is cached beforehand. */
Outcome trial_run(const Position *start, const Query *query, Trial trial);
