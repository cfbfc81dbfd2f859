#include "puzzles/maze/solver/cell-table.h"

#include "search/system/huge-pages.h"

#include <stdatomic.h>

/* Only one idle table is kept, and only for maps of the size that was last searched. */
static _Atomic(CellTable *) spare;

static gsize size_of(const CellTable *table)
{
    return table->cells * sizeof(guint64) + table->mark_bytes;
}

static void cell_table_free(CellTable *table)
{
    if (table != NULL)
        block_free(table->savings, size_of(table));
    g_free(table);
}

static CellTable *reuse_or_allocate(CellTable shape)
{
    CellTable *table = atomic_exchange(&spare, NULL);
    if (table != NULL && table->cells == shape.cells && table->mark_bytes == shape.mark_bytes &&
        table->ceiling <= G_MAXUINT64 - COST_CEILING)
        return table;
    cell_table_free(table);

    shape.savings = block_new_zeroed(size_of(&shape));
    if (shape.savings == NULL)
        return NULL;
    shape.marks = (guint8 *)(shape.savings + shape.cells);
    return g_memdup2(&shape, sizeof shape);
}

CellTable *cell_table_take(Search *search, gsize cells, gsize mark_bytes)
{
    CellTable shape = {.cells = cells, .mark_bytes = mark_bytes};
    gsize bytes = size_of(&shape), own_limit = search->options.limits.bytes;
    if ((own_limit > 0 && search->bytes_held + bytes > own_limit) ||
        !memory_budget_take(bytes, search->overdraft)) {
        search_hit_limit(search, LIMIT_MEMORY);
        return NULL;
    }
    CellTable *table = reuse_or_allocate(shape);
    if (table == NULL) {
        memory_budget_give_back(bytes);
        search_hit_limit(search, LIMIT_SYSTEM_MEMORY);
        return NULL;
    }
    search->bytes_held += bytes;
    table->ceiling += COST_CEILING;
    return table;
}

void cell_table_give_back(Search *search, CellTable *table)
{
    search->bytes_held -= size_of(table);
    memory_budget_give_back(size_of(table));
    /* An idle table lies outside the budget, so it must be small beside it. */
    gboolean is_kept = size_of(table) <= memory_budget_limit() / 16;
    cell_table_free(is_kept ? atomic_exchange(&spare, table) : table);
}
