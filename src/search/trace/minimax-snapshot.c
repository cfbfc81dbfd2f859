#include "search/trace/minimax-snapshot.h"

static Instant *latest_of(const Trace *trace, TreeIndex node)
{
    return &g_array_index(trace->latest, Instant, node);
}

const MinimaxSnapshot *node_snapshot(const Trace *trace, TreeIndex node, Instant cursor)
{
    Instant at = node < trace->latest->len ? *latest_of(trace, node) : NEVER;
    while (at != NEVER && at > cursor)
        at = step_snapshot(trace, at)->previous;
    return at != NEVER ? step_snapshot(trace, at) : NULL;
}

/* While children remain, MAX has only a lower bound and MIN only an upper bound. */
Bound minimax_snapshot_bound(const MinimaxSnapshot *snapshot)
{
    gboolean at_least =
        snapshot->finished ? snapshot->value == snapshot->low : snapshot->player == PLAYER_MAX;
    Value value = at_least ? snapshot->low : snapshot->high;

    if (!isfinite(value))
        return (Bound){BOUND_NONE, 0};
    if (snapshot->finished && snapshot->low == snapshot->high)
        return (Bound){BOUND_EXACT, value};
    return (Bound){at_least ? BOUND_AT_LEAST : BOUND_AT_MOST, value};
}

static void include_range(MinimaxSnapshot *snapshot, Value low, Value high)
{
    double (*best)(double, double) = snapshot->player == PLAYER_MAX ? fmax : fmin;
    snapshot->low = best(snapshot->low, low);
    snapshot->high = best(snapshot->high, high);
}

void trace_add_snapshot(Trace *trace, const Ply *ply, Player player)
{
    Instant now = trace_length(trace);
    const Step *step = trace_step(trace, now);
    const MinimaxSnapshot *before = node_snapshot(trace, step->node, now);
    MinimaxSnapshot snapshot =
        before != NULL
            ? *before
            : (MinimaxSnapshot){.low = ply->value, .high = ply->value, .value_bound = BOUND_EXACT};

    while (trace->latest->len <= step->node)
        g_array_append_val(trace->latest, (Instant){NEVER});
    snapshot.value = ply->value;
    snapshot.alpha = ply->alpha;
    snapshot.beta = ply->beta;
    snapshot.previous = *latest_of(trace, step->node);
    snapshot.player = (guint8)player;
    snapshot.finished |= step_reads_leaf(step->kind) || step->kind == STEP_RETURN;
    snapshot.cut |= step->kind == STEP_CUT;
    if (step->kind == STEP_CUT)
        include_range(&snapshot, -INFINITY, INFINITY);
    if (step->twin != NO_TREE_NODE) {
        const MinimaxSnapshot *child = node_snapshot(trace, step->twin, now);
        include_range(&snapshot, child->low, child->high);
        if (step->kind == STEP_TAKE_VALUE)
            snapshot.value_bound = (guint8)minimax_snapshot_bound(child).kind;
    }
    g_array_set_size(trace->snapshots, now - 1);
    g_array_append_val(trace->snapshots, snapshot);
    *latest_of(trace, step->node) = now;
}
