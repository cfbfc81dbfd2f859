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

const StepDetail *step_detail(const Trace *trace, Instant cursor)
{
    const StepDetail *details = &g_array_index(trace->details, StepDetail, 0);
    guint low = 0, high = trace->details->len - 1;
    while (low < high) {
        guint middle = low + (high - low) / 2;
        if (details[middle].at < cursor)
            low = middle + 1;
        else
            high = middle;
    }
    return &details[low];
}

const Futility *node_futility(const Trace *trace, TreeIndex node)
{
    Instant pruned = trace_node(trace, node)->pruned;
    return pruned != NEVER && trace_step(trace, pruned)->kind == STEP_FUTILE
               ? &step_detail(trace, pruned)->futility
               : NULL;
}

const MinimaxSnapshot *node_standing_pat(const Trace *trace, TreeIndex node, Instant cursor)
{
    Instant visit = trace_node(trace, node)->visited;
    if (visit > cursor)
        return NULL;
    if (trace_step(trace, visit)->kind == STEP_STAND_PAT)
        return step_snapshot(trace, visit);
    return visit < cursor && trace_step(trace, visit + 1)->kind == STEP_TAKE_ESTIMATE
               ? step_snapshot(trace, visit + 1)
               : NULL;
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

static void widen_to_bound(MinimaxSnapshot *snapshot, BoundKind kind)
{
    snapshot->value_bound = (guint8)kind;
    if (kind == BOUND_AT_LEAST)
        snapshot->high = INFINITY;
    if (kind == BOUND_AT_MOST)
        snapshot->low = -INFINITY;
}

static void include_futile(MinimaxSnapshot *snapshot, const Futility *futility, Value best_before)
{
    Bound bound = futility_bound(futility, snapshot->player);
    include_range(snapshot, bound.kind == BOUND_AT_MOST ? -INFINITY : bound.value,
                  bound.kind == BOUND_AT_MOST ? bound.value : INFINITY);
    if (snapshot->value != best_before)
        snapshot->value_bound = (guint8)bound.kind;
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
    snapshot.finished |= step_settles_node(step->kind) || step->kind == STEP_RETURN;
    snapshot.cut |= step->kind == STEP_CUT;
    if (step->kind == STEP_CUT)
        include_range(&snapshot, -INFINITY, INFINITY);
    if (step->kind == STEP_STAND_PAT)
        widen_to_bound(&snapshot, player == PLAYER_MAX ? BOUND_AT_LEAST : BOUND_AT_MOST);
    if (step->kind == STEP_RECALL)
        widen_to_bound(&snapshot, step_detail(trace, now)->recalled);
    if (step->kind == STEP_TAKE_ESTIMATE)
        include_range(&snapshot, ply->value, ply->value);
    if (step->kind == STEP_FUTILE)
        include_futile(&snapshot, &step_detail(trace, now)->futility,
                       step_snapshot(trace, snapshot.previous)->value);
    if (step_raises_value(step->kind)) {
        const MinimaxSnapshot *child = node_snapshot(trace, step->twin, now);
        include_range(&snapshot, child->low, child->high);
        if (step->kind == STEP_TAKE_VALUE)
            snapshot.value_bound = (guint8)minimax_snapshot_bound(child).kind;
    }
    g_array_set_size(trace->snapshots, now - 1);
    g_array_append_val(trace->snapshots, snapshot);
    *latest_of(trace, step->node) = now;
}
