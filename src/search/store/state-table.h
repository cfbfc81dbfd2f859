/* Numbers states from 0 in the order they are added. Unlike a StateSet it belongs to no search and
 * is outside the memory budget, so its owner must cap it. */
#pragma once

#include <glib.h>

#define NOT_IN_TABLE G_MAXUINT32

typedef struct {
    GArray *states;
    GArray *index; /* Private. */
} StateTable;

StateTable *state_table_new(gsize state_size);
void state_table_free(StateTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StateTable, state_table_free)

/* Returns the state's number, and adds the state if it is new. */
guint32 state_table_add(StateTable *table, const void *state);
guint32 state_table_find(const StateTable *table, const void *state);

gsize state_table_bytes(const StateTable *table);

static inline guint32 state_table_size(const StateTable *table)
{
    return table->states->len;
}

/* The pointer is valid until the next addition. */
static inline const void *state_table_at(const StateTable *table, guint32 number)
{
    return table->states->data + (gsize)number * g_array_get_element_size(table->states);
}
