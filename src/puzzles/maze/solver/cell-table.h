/* What one search notes about each cell. The table of a finished search is handed to the next
 * without being cleared, so that a short search of a large map stays short. */
#pragma once

#include "search/search.h"

/* Every cost that is noted must be less than this. */
#define COST_CEILING ((guint64)1 << 47)

typedef struct {
    /* Each cell holds `ceiling` less its least known cost. The ceiling rises with each search, so
     * whatever an earlier one left reads as dearer than any path. */
    guint64 *savings;
    guint64 ceiling;
    guint8 *marks; /* They are all 0 at first, and must be left so. */

    /* Private. */
    gsize cells, mark_bytes;
} CellTable;

/* The table counts against the memory budget until it is given back. Returns NULL, and ends the
 * search, if memory ran out. */
CellTable *cell_table_take(Search *search, gsize cells, gsize mark_bytes);
void cell_table_give_back(Search *search, CellTable *table);
