#include "search/strategies/game/transposition-table.h"

#include "search/store/state-set.h"

#define MOST_ENTRIES (1U << 21)
/* The entries take at most this share of the search's memory. Their index needs room too. */
#define MEMORY_SHARE 4

struct TranspositionTable {
    Search *search;
    StateSet *positions;
    Vector *entries;
    gsize capacity;
};

TranspositionTable *transposition_table_new(Search *search, const Problem *problem)
{
    gsize key_size = problem->space.state_size - problem->space.past_size;
    gsize bytes = search_limits_bytes(&search->options.limits) / MEMORY_SHARE;
    TranspositionTable *table = search_scratch(search, sizeof *table, NULL);

    *table = (TranspositionTable){search, state_set_new(search, key_size),
                                  vector_new(search, sizeof(TableEntry)),
                                  MIN(MOST_ENTRIES, bytes / (key_size + sizeof(TableEntry)))};
    return table;
}

const TableEntry *transposition_table_find(const TranspositionTable *table, const void *state)
{
    StateId id = state_set_find(table->positions, state);
    return id != NO_STATE ? vector_at(table->entries, id) : NULL;
}

gboolean transposition_table_store(TranspositionTable *table, const void *state, TableEntry *entry)
{
    if (table->entries->length >= table->capacity) {
        state_set_release(table->positions);
        vector_release(table->entries);
    }
    if (vector_reserve(table->entries, 1) == NULL)
        return FALSE;
    if (state_set_add(table->positions, state, &entry->number))
        table->entries->length++;
    if (entry->number == NO_STATE)
        return FALSE;
    *(TableEntry *)vector_at(table->entries, entry->number) = *entry;
    return TRUE;
}

/* An entry that looked further ahead is not used, so the table changes no value at any depth. */
Bound table_entry_settle(const TableEntry *entry, const Game *game, const Ply *ply,
                         guint look_ahead)
{
    gboolean holds =
        entry->estimated ? entry->look_ahead == look_ahead : entry->look_ahead <= look_ahead;
    Value value = entry->value;

    if (value_is_win(game, value))
        value = value_of_win(value_winner(value),
                             value_moves_to_win(value) - entry->depth + ply->depth);
    gboolean is_outside = (value >= ply->beta && entry->bound != BOUND_AT_MOST) ||
                          (value <= ply->alpha && entry->bound != BOUND_AT_LEAST);
    return (Bound){holds && is_outside ? entry->bound : BOUND_NONE, value};
}
