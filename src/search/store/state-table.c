#include "search/store/state-table.h"

#include "search/store/state-hash.h"

#include <string.h>

#define FIRST_SLOTS 64

static guint64 first_slot(const StateTable *table, const void *state)
{
    return state_hash(state, g_array_get_element_size(table->states)) >> 32;
}

static guint32 *slot_at(const StateTable *table, guint64 at)
{
    return &g_array_index(table->index, guint32, at & (table->index->len - 1));
}

/* The slot that holds the state's number or, if it is not there, NOT_IN_TABLE. */
static guint32 *slot_of(const StateTable *table, const void *state)
{
    gsize size = g_array_get_element_size(table->states);
    for (guint64 at = first_slot(table, state);; at++) {
        guint32 *slot = slot_at(table, at);
        if (*slot == NOT_IN_TABLE || memcmp(state_table_at(table, *slot), state, size) == 0)
            return slot;
    }
}

/* The states are known to differ, so none are compared. That keeps the wait for Stop short. */
static void reindex(StateTable *table, guint slots)
{
    g_array_set_size(table->index, slots);
    memset(table->index->data, 0xff, slots * sizeof(guint32));
    for (guint32 number = 0; number < state_table_size(table); number++) {
        guint64 at = first_slot(table, state_table_at(table, number));
        while (*slot_at(table, at) != NOT_IN_TABLE)
            at++;
        *slot_at(table, at) = number;
    }
}

StateTable *state_table_new(gsize state_size)
{
    StateTable *table = g_new(StateTable, 1);
    table->states = g_array_new(FALSE, FALSE, (guint)state_size);
    table->index = g_array_new(FALSE, FALSE, sizeof(guint32));
    reindex(table, FIRST_SLOTS);
    return table;
}

void state_table_free(StateTable *table)
{
    g_array_unref(table->states);
    g_array_unref(table->index);
    g_free(table);
}

guint32 state_table_add(StateTable *table, const void *state)
{
    if (2 * state_table_size(table) >= table->index->len)
        reindex(table, 2 * table->index->len);
    guint32 *slot = slot_of(table, state);
    if (*slot == NOT_IN_TABLE) {
        *slot = state_table_size(table);
        g_array_append_vals(table->states, state, 1);
    }
    return *slot;
}

guint32 state_table_find(const StateTable *table, const void *state)
{
    return *slot_of(table, state);
}

gsize state_table_bytes(const StateTable *table)
{
    return (gsize)state_table_size(table) * g_array_get_element_size(table->states) +
           table->index->len * sizeof(guint32);
}
