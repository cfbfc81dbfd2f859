#include "search/trace/minimax-snapshot.h"

static Instant *latest_of(const Trace *trace, TreeIndex node)
{
    return &g_array_index(trace->latest, Instant, node);
}

const Reckoning *node_reckoning(const Trace *trace, TreeIndex node, Instant cursor)
{
    Instant at = node < trace->latest->len ? *latest_of(trace, node) : NEVER;
    while (at != NEVER && at > cursor)
        at = step_reckoning(trace, at)->previous;
    return at != NEVER ? step_reckoning(trace, at) : NULL;
}

/* While children remain, only the side that the player can count on is settled. */
Bound reckoning_bound(const Reckoning *reckoning)
{
    gboolean at_least =
        reckoning->finished ? reckoning->value == reckoning->low : reckoning->player == PLAYER_MAX;
    Value value = at_least ? reckoning->low : reckoning->high;

    if (!isfinite(value))
        return (Bound){BOUND_NONE, 0};
    if (reckoning->finished && reckoning->low == reckoning->high)
        return (Bound){BOUND_EXACT, value};
    return (Bound){at_least ? BOUND_AT_LEAST : BOUND_AT_MOST, value};
}

static void take_in(Reckoning *reckoning, Value low, Value high)
{
    double (*best)(double, double) = reckoning->player == PLAYER_MAX ? fmax : fmin;
    reckoning->low = best(reckoning->low, low);
    reckoning->high = best(reckoning->high, high);
}

void trace_reckon(Trace *trace, const Ply *ply, Player player)
{
    Instant now = trace_length(trace);
    const Step *step = trace_step(trace, now);
    const Reckoning *before = node_reckoning(trace, step->node, now);
    Reckoning reckoning =
        before != NULL ? *before
                       : (Reckoning){.low = ply->value, .high = ply->value, .came_as = BOUND_EXACT};

    while (trace->latest->len <= step->node)
        g_array_append_val(trace->latest, (Instant){NEVER});
    reckoning.value = ply->value;
    reckoning.alpha = ply->alpha;
    reckoning.beta = ply->beta;
    reckoning.previous = *latest_of(trace, step->node);
    reckoning.player = (guint8)player;
    reckoning.finished |= step_reads_leaf(step->kind) || step->kind == STEP_RETURN;
    reckoning.cut |= step->kind == STEP_CUT;
    if (step->kind == STEP_CUT)
        take_in(&reckoning, -INFINITY, INFINITY);
    if (step->twin != NO_TREE_NODE) {
        const Reckoning *child = node_reckoning(trace, step->twin, now);
        take_in(&reckoning, child->low, child->high);
        if (step->kind == STEP_TAKE_VALUE)
            reckoning.came_as = (guint8)reckoning_bound(child).kind;
    }
    g_array_set_size(trace->reckonings, now - 1);
    g_array_append_val(trace->reckonings, reckoning);
    *latest_of(trace, step->node) = now;
}
