/* Tables that give each node an h value or coordinates. */
#pragma once

#include "puzzles/graph/formats/tables.h"

/* Call this once the graph has its edges. */
gboolean node_table_read(GraphReading *reading, const Table *table, GError **error);
