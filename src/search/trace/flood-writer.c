/* Entries are logged in the order of time, and sorted by state at the end. */
#include "search/trace/flood-writer.h"

#include "search/system/headroom.h"

#include <string.h>

/* A search with a table logs each state about once, and again for each cheaper path. */
#define ENTRIES_PER_STATE 2
#define LEAST_ENTRY_LIMIT 3000000
#define FIRST_CAPACITY 1024
#define ENTRIES_PER_POLL 65536

typedef struct {
    FloodEntry entry;
    guint32 state;
} Logged;

/* Without a table, a state can have several nodes at once. Both counts are of the current round. */
typedef struct {
    guint32 latest; /* The place of its latest entry in the log plus 1, or 0 for none. */
    guint32 open;
    guint32 expanded;
} Tally;

typedef struct {
    Tally *tallies;
    Logged *log;
    guint32 length, capacity;
} Side;

typedef struct {
    guint32 state : 31;
    guint32 side : 1;
} Place;

struct FloodWriter {
    Flood flood;
    guint32 limit; /* Of the entries on a side, and of the expansions. */
    Side sides[SIDES];
    Place *by_key;
    guint32 key_capacity, expansion_capacity;
    gboolean met;
    Instant round_begun;
    Logged replaced; /* The entry that the latest child's state had before. */
};

FloodWriter *flood_writer_new(const StateSpace *space)
{
    FloodWriter *writer = g_new0(FloodWriter, 1);
    writer->flood.states = space->index_size;
    writer->flood.rounds = g_array_new(FALSE, FALSE, sizeof(Instant));
    writer->limit = MAX(LEAST_ENTRY_LIMIT, ENTRIES_PER_STATE * space->index_size);
    return writer;
}

gboolean flood_writer_is_full(const FloodWriter *writer)
{
    return writer->flood.cut_short;
}

/* Returns the items, with room for one at `index` unless the flood is now full. */
static inline void *make_room(FloodWriter *writer, void *items, guint32 *capacity, gsize item_size,
                              guint32 index, guint32 limit)
{
    if (G_LIKELY(index < *capacity))
        return items;
    gsize wanted = MIN(limit, MAX(FIRST_CAPACITY, 2 * (gsize)index));
    if (index >= limit || !headroom_allows(wanted * item_size)) {
        writer->flood.cut_short = TRUE;
        return items;
    }
    *capacity = (guint32)wanted;
    return g_realloc_n(items, wanted, item_size);
}

/* Takes a step that may log an entry on that side. Returns FALSE once the flood is full. */
static inline gboolean take_step(FloodWriter *writer, Side *side)
{
    side->log =
        make_room(writer, side->log, &side->capacity, sizeof(Logged), side->length, writer->limit);
    writer->flood.length += !writer->flood.cut_short;
    return !writer->flood.cut_short;
}

static void log_entry(Side *side, guint32 state, FloodEntry entry)
{
    side->log[side->length++] = (Logged){entry, state};
    side->tallies[state].latest = side->length;
}

/* Returns FALSE if the flood is full. */
static gboolean add_node(FloodWriter *writer, StepKind outcome, Place place, guint32 key,
                         guint32 parent, float g)
{
    Side *side = &writer->sides[place.side];
    Tally *tally = &side->tallies[place.state];
    writer->by_key = make_room(writer, writer->by_key, &writer->key_capacity, sizeof(Place), key,
                               SIDES * writer->limit);
    if (!take_step(writer, side))
        return FALSE;
    writer->by_key[key] = place;

    writer->replaced = tally->latest > 0 ? side->log[tally->latest - 1] : (Logged){0};
    if (writer->replaced.entry.since < writer->round_begun)
        tally->open = tally->expanded = 0;
    if (tally->open == 0 || outcome == STEP_IMPROVE || g < writer->replaced.entry.g)
        log_entry(side, place.state, (FloodEntry){writer->flood.length, NEVER, parent, g});
    tally->open = outcome == STEP_IMPROVE ? 1 : tally->open + 1;
    return TRUE;
}

static Place place_of(const void *state, FloodSide side)
{
    guint32 index = 0;
    memcpy(&index, state, sizeof index);
    return (Place){index & G_MAXINT32, side == SIDE_BACKWARD};
}

void flood_writer_start(FloodWriter *writer, const void *state, FloodSide side)
{
    Tally **tallies = &writer->sides[side].tallies;
    if (*tallies == NULL)
        *tallies = headroom_alloc0(writer->flood.states * sizeof(Tally));
    writer->flood.cut_short |= *tallies == NULL;
    if (writer->flood.cut_short)
        return;

    if (side == SIDE_FORWARD)
        writer->round_begun = writer->flood.length + 1;
    if (add_node(writer, STEP_START, place_of(state, side), side, NO_FLOOD_STATE, 0) &&
        side == SIDE_FORWARD)
        g_array_append_val(writer->flood.rounds, writer->round_begun);
}

void flood_writer_child(FloodWriter *writer, StepKind outcome, guint32 parent, guint32 key,
                        const void *state, Cost g)
{
    if (writer->flood.cut_short)
        return;
    /* A child has no key if the store had no memory for it. */
    if (step_is_drop(outcome) || key == G_MAXUINT32) {
        writer->flood.length++;
        return;
    }
    Place from = writer->by_key[parent];
    add_node(writer, outcome, place_of(state, from.side), key, from.state, (float)g);
}

/* A state is marked as pruned only if none of its nodes in this round has been expanded. */
static void prune(FloodWriter *writer, Side *side, guint32 state)
{
    const Tally *tally = &side->tallies[state];
    FloodEntry entry = side->log[tally->latest - 1].entry;
    if (tally->open > 0)
        return;
    if (tally->expanded == 0)
        entry.visited = 0;
    else if (writer->replaced.state == state && writer->replaced.entry.visited != NEVER)
        entry = writer->replaced.entry;
    entry.since = writer->flood.length;
    log_entry(side, state, entry);
}

void flood_writer_step(FloodWriter *writer, StepKind kind, guint32 key)
{
    Flood *flood = &writer->flood;
    if (flood->cut_short)
        return;
    Place place = writer->by_key[key];
    Side *side = &writer->sides[place.side];
    Tally *tally = &side->tallies[place.state];
    flood->expansions = make_room(writer, flood->expansions, &writer->expansion_capacity,
                                  sizeof(FloodExpansion), flood->expansion_count, writer->limit);
    if (!take_step(writer, side))
        return;

    writer->met |= kind == STEP_MEET;
    if (kind == STEP_EXPAND)
        flood->expansions[flood->expansion_count++] = (FloodExpansion){flood->length, place.state};
    if (kind == STEP_EXPAND || (kind == STEP_GOAL && !writer->met)) {
        tally->expanded++;
        tally->open -= tally->open > 0;
        if (tally->open == 0)
            side->log[tally->latest - 1].entry.visited = flood->length;
    } else if (kind == STEP_OVER_BOUND || kind == STEP_CUT_OFF) {
        tally->open -= kind == STEP_OVER_BOUND;
        tally->expanded -= kind == STEP_CUT_OFF;
        flood->prunes = TRUE;
        prune(writer, side, place.state);
    }
}

static gboolean is_cancelled(const SearchMonitor *monitor, guint32 turn)
{
    return turn % ENTRIES_PER_POLL == 0 && monitor != NULL && monitor->cancelled;
}

/* It is given the entries from the latest to the earliest. */
static void widen_span(FloodSpan *span, const FloodEntry *entry, gboolean is_latest)
{
    span->from = span->until == 0 ? entry->since : MIN(span->from, entry->since);
    if (is_latest)
        span->until = MAX(span->until, MAX(entry->since, entry->visited));
}

/* A counting sort. Returns FALSE if it is cancelled or has no memory. */
static gboolean sort_by_state(Flood *flood, FloodSide which, const Side *side,
                              const SearchMonitor *monitor)
{
    guint32 *first = flood->first[which] =
        headroom_alloc0(((gsize)flood->states + 1) * sizeof(guint32));
    FloodEntry *entries = flood->entries[which] =
        headroom_alloc0(side->length * sizeof(FloodEntry));
    if (first == NULL || entries == NULL)
        return FALSE;

    for (guint32 i = 0; i < side->length; i++) {
        if (is_cancelled(monitor, i))
            return FALSE;
        first[side->log[i].state]++;
    }
    for (guint32 state = 1; state <= flood->states; state++)
        first[state] += first[state - 1];
    for (guint32 i = side->length; i-- > 0;) {
        if (is_cancelled(monitor, i))
            return FALSE;
        const Logged *logged = &side->log[i];
        entries[--first[logged->state]] = logged->entry;
        widen_span(&flood->blocks[logged->state / FLOOD_BLOCK], &logged->entry,
                   side->tallies[logged->state].latest == i + 1);
    }
    return TRUE;
}

Flood *flood_writer_end(FloodWriter *writer, FloodMethod method, const SearchMonitor *monitor)
{
    g_autoptr(Flood) flood = g_atomic_rc_box_dup(sizeof(Flood), &writer->flood);
    flood->blocks = headroom_alloc0((flood->states / FLOOD_BLOCK + 1) * sizeof(FloodSpan));
    gboolean whole = flood->length > 0 && flood->blocks != NULL;

    flood->method = method;
    g_free(writer->by_key);
    for (FloodSide which = 0; which < SIDES; which++) {
        Side *side = &writer->sides[which];
        whole = whole && (side->length == 0 || sort_by_state(flood, which, side, monitor));
        g_free(side->tallies);
        g_free(side->log);
    }
    g_free(writer);
    return whole ? g_steal_pointer(&flood) : NULL;
}
