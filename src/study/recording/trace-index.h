/* A trace's kept nodes, indexed so that any instant's queue and table can be read off at once. */
#pragma once

#include "search/search.h"
#include "search/trace/pseudocode.h"

/* A node is in the queue from one cursor to just before another. */
typedef struct {
    TreeIndex node;
    Instant from, until;
} QueueInterval;

typedef struct {
    GArray *intervals; /* In the order that they would be served. A stack has none. */
    GArray *seen;      /* Of TreeIndex, rising: the first node of each state. */
} TraceIndex;

/* Of the search that made the trace, whose Stop may leave it unfinished. */
TraceIndex trace_index_new(const Trace *trace, OpenListKind open_list, Search *search);
void trace_index_clear(TraceIndex *trace_index);

/* What puts one waiting node ahead of another. */
typedef enum { AHEAD_BY_RANK, AHEAD_BY_GREATER_G, AHEAD_BY_SIDE, AHEAD_BY_AGE } Precedence;

/* Whether `a` is served before `b`, and what settles it either way. `why` may be NULL. */
gboolean is_expanded_before(const Trace *trace, OpenListKind open_list, TreeIndex a, TreeIndex b,
                            Precedence *why);
