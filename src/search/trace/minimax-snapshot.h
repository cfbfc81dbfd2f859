/* What minimax knew of a node just after a step of its trace. */
#pragma once

#include "search/game.h"
#include "search/trace/trace.h"

typedef enum { BOUND_NONE, BOUND_EXACT, BOUND_AT_LEAST, BOUND_AT_MOST } BoundKind;

typedef struct {
    Value value;        /* The best so far. */
    Value low, high;    /* The true value lies between these, by the leaves that have been read. */
    Value alpha, beta;  /* They stay infinite in plain minimax. */
    Instant previous;   /* The node's reckoning before this one, or NEVER. */
    guint8 value_bound; /* The BoundKind of the child that gave `value`. */
    guint8 player;
    guint8 finished;
    guint8 cut; /* The rest of its children were cut off. */
} MinimaxSnapshot;

/* Of the node that the step is about. */
static inline const MinimaxSnapshot *step_snapshot(const Trace *trace, Instant cursor)
{
    return &g_array_index(trace->snapshots, MinimaxSnapshot, cursor - 1);
}

/* NULL until the node has been visited. */
const MinimaxSnapshot *node_snapshot(const Trace *trace, TreeIndex node, Instant cursor);

typedef struct {
    BoundKind kind;
    Value value;
} Bound;

/* What may be written at the node. */
Bound minimax_snapshot_bound(const MinimaxSnapshot *snapshot);

/* The best that a child has given so far, as that child gave it. */
static inline Bound minimax_snapshot_best(const MinimaxSnapshot *snapshot)
{
    return (Bound){snapshot->value_bound, snapshot->value};
}

/* For the tracer: gives the last step, which is about `ply`, its reckoning. */
void trace_add_snapshot(Trace *trace, const Ply *ply, Player player);
