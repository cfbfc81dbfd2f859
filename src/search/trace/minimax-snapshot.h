/* What minimax knew of a node just after a step of its trace. */
#pragma once

#include "search/game.h"
#include "search/trace/trace.h"

typedef struct {
    Value value;        /* The best value of its children so far. */
    Value low, high;    /* The true value lies between these, by the leaves that have been read. */
    Value alpha, beta;  /* They stay infinite in plain minimax. */
    Instant previous;   /* The instant of the node's previous snapshot, or NEVER. */
    guint8 value_bound; /* The BoundKind of the child that gave `value`. */
    guint8 player;
    guint8 finished;
    guint8 cut; /* The rest of its children were cut off. */
} MinimaxSnapshot;

/* The snapshot of the node that the step is about. */
static inline const MinimaxSnapshot *step_snapshot(const Trace *trace, Instant cursor)
{
    return &g_array_index(trace->snapshots, MinimaxSnapshot, cursor - 1);
}

/* Returns NULL until the node has been visited. */
const MinimaxSnapshot *node_snapshot(const Trace *trace, TreeIndex node, Instant cursor);

/* What a step of full-width search has to show besides its snapshot. */
typedef struct {
    Instant at;
    union {
        BoundKind recalled; /* STEP_RECALL */
        Futility futility;  /* STEP_FUTILE */
        struct {
            Move move;
            FirstReason reason;
        } first; /* STEP_ORDER */
    };
} StepDetail;

/* The step must be of a kind that has a detail. */
const StepDetail *step_detail(const Trace *trace, Instant cursor);

/* The test that skipped a node, or NULL if it is not a futile move. */
const Futility *node_futility(const Trace *trace, TreeIndex node);

/* A futile move is taken to be worth no more to its player than it could reach. */
static inline Bound futility_bound(const Futility *futility, Player player)
{
    return (Bound){player == PLAYER_MAX ? BOUND_AT_MOST : BOUND_AT_LEAST,
                   futility_reach(futility, player)};
}

/* The snapshot in which a node took its own estimate by standing pat, or NULL if it has not. */
const MinimaxSnapshot *node_standing_pat(const Trace *trace, TreeIndex node, Instant cursor);

static inline gboolean node_is_recalled(const Trace *trace, TreeIndex node)
{
    return trace_step(trace, trace_node(trace, node)->born)->kind == STEP_RECALL;
}

/* Whether the node lies at or below the horizon of its round, where only quiescence goes on. */
static inline gboolean node_is_past_horizon(const Trace *trace, TreeIndex node)
{
    return trace_node(trace, node)->depth >= trace_round_of(trace, node)->limit;
}

/* What is known of the node's true value, as a view should show it. */
Bound minimax_snapshot_bound(const MinimaxSnapshot *snapshot);

/* The best value that a child has given so far, which is a bound if the child's was. */
static inline Bound minimax_snapshot_best(const MinimaxSnapshot *snapshot)
{
    return (Bound){snapshot->value_bound, snapshot->value};
}

/* The tracer calls this to add a snapshot for the last step, which is about `ply`. */
void trace_add_snapshot(Trace *trace, const Ply *ply, Player player);
