/* What a search knew of each state at every step, for a space with an `index_size`. It has no tree,
 * so it can hold a search that is far too long for a Trace, and any state can be read at any moment
 * without a replay. It is reference-counted, and is immutable once its FloodWriter has ended.
 *
 * A moment is a number of steps taken, like a cursor in a trace of the same search. */
#pragma once

#include "search/trace/trace.h"

#define NO_FLOOD_STATE G_MAXUINT32

typedef enum { SIDE_FORWARD, SIDE_BACKWARD, SIDES } FloodSide;

/* What is known of a state from the moment `since` until its next entry. */
typedef struct {
    Instant since;
    Instant visited; /* NEVER if it stays on the frontier, and 0 if it is pruned. */
    guint32 parent;  /* A state, or NO_FLOOD_STATE. */
    float g;
} FloodEntry;

typedef struct {
    Instant at;
    guint32 state;
} FloodExpansion;

/* No state of a block is on the frontier outside these moments. */
typedef struct {
    Instant from, until;
} FloodSpan;

enum { FLOOD_BLOCK = 16 }; /* States. */

/* What the strategy orders its nodes by, and how it gets from one to the next. */
typedef struct {
    gboolean uses_g;
    const Heuristic *heuristic; /* NULL if it uses none. */
    double h_weight;
    gboolean jumps; /* A child may be many moves from its parent. */
} FloodMethod;

typedef struct {
    guint32 states;
    /* State s has the entries from first[side][s] up to first[side][s + 1], oldest first. Both
     * arrays are NULL for a side that was not searched. */
    guint32 *first[SIDES];
    FloodEntry *entries[SIDES];
    FloodSpan *blocks;
    FloodExpansion *expansions;
    guint32 expansion_count;
    GArray *rounds; /* Of Instant: the first step of each. There is at least one. */
    Instant length;
    gboolean cut_short; /* The search went on past the last step. */
    gboolean prunes;    /* Some node lies at a depth limit or over a bound. */
    FloodMethod method;
} Flood;

Flood *flood_ref(const Flood *flood);
void flood_unref(Flood *flood);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Flood, flood_unref)

/* A moment of a flood, with the round that it lies in. It borrows the flood. */
typedef struct {
    const Flood *flood; /* NULL if no search is shown. */
    Instant now;
    guint round;
    Instant round_begun, round_ended;
    guint32 current;  /* The state being expanded, or NO_FLOOD_STATE. */
    guint32 child;    /* The child that this step tries, or NO_FLOOD_STATE. */
    gboolean dropped; /* That child is dropped. */
    gboolean hides_f; /* Practice leaves f to the user. */
} FloodMoment;

/* Each of these takes a NULL flood too. */
FloodMoment flood_at_end(const Flood *flood);
/* The moment at which that many expansions are complete. The last of them is the current state,
 * unless the search is over. */
FloodMoment flood_after_expansions(const Flood *flood, guint32 count);
/* The moment of a step in a trace of the same search, with the states that the step is about. */
FloodMoment flood_at_step(const Flood *flood, const Trace *trace, Instant cursor);

gboolean flood_moments_equal(const FloodMoment *a, const FloodMoment *b);

/* How many expansions have begun by that step. */
guint32 flood_expansions_by(const Flood *flood, Instant step);

typedef struct {
    Mark mark; /* It is never MARK_SOLUTION. */
    FloodSide side;
    const FloodEntry *entry; /* NULL for MARK_NONE. */
} FloodMark;

static inline FloodMark flood_mark_of_side(const FloodMoment *moment, guint32 state, FloodSide side)
{
    const Flood *flood = moment->flood;
    guint32 first = flood->first[side][state], count = flood->first[side][state + 1] - first;
    if (count == 0)
        return (FloodMark){MARK_NONE, side, NULL};

    const FloodEntry *entry = &flood->entries[side][first];
    for (guint32 half = count / 2; half > 0; count -= half, half = count / 2)
        entry += entry[half].since <= moment->now ? half : 0;
    if (entry->since > moment->now || entry->since < moment->round_begun)
        return (FloodMark){MARK_NONE, side, NULL};
    if (entry->visited == 0)
        return (FloodMark){MARK_PRUNED, side, entry};
    return (FloodMark){entry->visited <= moment->now ? MARK_EXPANDED : MARK_FRONTIER, side, entry};
}

/* The state's mark within the moment's round. Of two sides, it gives the later mark in mark.h. */
static inline FloodMark flood_mark(const FloodMoment *moment, guint32 state)
{
    FloodMark ahead = flood_mark_of_side(moment, state, SIDE_FORWARD);
    if (moment->flood->first[SIDE_BACKWARD] == NULL)
        return ahead;
    FloodMark behind = flood_mark_of_side(moment, state, SIDE_BACKWARD);
    return behind.mark > ahead.mark ? behind : ahead;
}

/* The place of an expanded state's latest visit among those of its round, from 1. */
guint32 flood_visit_number(const FloodMoment *moment, const FloodEntry *entry);

/* The first state from `state` up to `end` that is on the frontier, or `end` if there is none. It
 * skips whole blocks, so a pass over every state takes far less than a frame. */
guint32 flood_find_frontier(const FloodMoment *moment, guint32 state, guint32 end);
guint32 flood_count_frontier(const FloodMoment *moment);
