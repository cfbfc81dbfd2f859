#include "search/trace/flood.h"

#include "search/ref-count.h"

#include <string.h>

static void clear(Flood *flood)
{
    for (FloodSide side = 0; side < SIDES; side++) {
        g_free(flood->first[side]);
        g_free(flood->entries[side]);
    }
    g_free(flood->blocks);
    g_free(flood->expansions);
    g_array_unref(flood->rounds);
}

DEFINE_REF_COUNTING(Flood, flood, clear)

/* How many items have an instant of at most `step`. Each begins with one, and they rise. */
static guint32 count_by(const void *items, guint32 count, gsize item_size, Instant step)
{
    guint32 low = 0, high = count;
    while (low < high) {
        guint32 middle = low + (high - low) / 2;
        Instant at = 0;
        memcpy(&at, (const guint8 *)items + middle * item_size, sizeof at);
        if (at <= step)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

guint32 flood_expansions_by(const Flood *flood, Instant step)
{
    return count_by(flood->expansions, flood->expansion_count, sizeof(FloodExpansion), step);
}

static FloodMoment moment_at(const Flood *flood, Instant step)
{
    const GArray *rounds = flood->rounds;
    Instant now = CLAMP(step, 1, flood->length);
    guint begun = count_by(rounds->data, rounds->len, sizeof(Instant), now);
    return (FloodMoment){
        .flood = flood,
        .now = now,
        .round = begun - 1,
        .round_begun = g_array_index(rounds, Instant, begun - 1),
        .round_ended =
            begun < rounds->len ? g_array_index(rounds, Instant, begun) - 1 : flood->length,
        .current = NO_FLOOD_STATE,
        .child = NO_FLOOD_STATE,
    };
}

FloodMoment flood_at_end(const Flood *flood)
{
    return flood != NULL ? moment_at(flood, flood->length) : (FloodMoment){0};
}

FloodMoment flood_after_expansions(const Flood *flood, guint32 count)
{
    if (flood == NULL || count >= flood->expansion_count)
        return flood_at_end(flood);
    Instant before_next = flood->expansions[count].at - 1;
    if (count == 0)
        return moment_at(flood, before_next);

    FloodMoment moment = moment_at(flood, flood->expansions[count - 1].at);
    moment.now = MIN(before_next, moment.round_ended);
    moment.current = flood->expansions[count - 1].state;
    return moment;
}

static guint32 state_of(const Trace *trace, TreeIndex node)
{
    guint32 state = 0;
    memcpy(&state, trace_state(trace, node), sizeof state);
    return state;
}

FloodMoment flood_at_step(const Flood *flood, const Trace *trace, Instant cursor)
{
    if (flood == NULL)
        return (FloodMoment){0};
    FloodMoment moment = moment_at(flood, cursor);
    const Step *step = trace_step(trace, cursor);
    const TreeNode *node = trace_node(trace, step->node);
    gboolean tries_child =
        step->kind == STEP_GENERATE || step->kind == STEP_IMPROVE || step_is_drop(step->kind);

    moment.current = state_of(trace, tries_child ? node->parent : step->node);
    moment.child = tries_child ? state_of(trace, step->node) : NO_FLOOD_STATE;
    moment.dropped = step_is_drop(step->kind);
    return moment;
}

gboolean flood_moments_equal(const FloodMoment *a, const FloodMoment *b)
{
    return a->flood == b->flood && a->now == b->now && a->current == b->current &&
           a->child == b->child && a->hides_f == b->hides_f;
}

guint32 flood_visit_number(const FloodMoment *moment, const FloodEntry *entry)
{
    return flood_expansions_by(moment->flood, entry->visited - 1) + 1 -
           flood_expansions_by(moment->flood, moment->round_begun);
}

guint32 flood_find_frontier(const FloodMoment *moment, guint32 state, guint32 end)
{
    while (state < end) {
        FloodSpan span = moment->flood->blocks[state / FLOOD_BLOCK];
        if (moment->now < span.from || moment->now >= span.until)
            state += FLOOD_BLOCK - state % FLOOD_BLOCK;
        else if (flood_mark(moment, state).mark == MARK_FRONTIER)
            return state;
        else
            state++;
    }
    return end;
}

guint32 flood_count_frontier(const FloodMoment *moment)
{
    guint32 count = 0, end = moment->flood->states;
    for (guint32 state = 0; (state = flood_find_frontier(moment, state, end)) < end; state++)
        count++;
    return count;
}
