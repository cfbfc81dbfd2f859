/* Tables with an edge in each row. */
#pragma once

#include "puzzles/graph/formats/tables.h"

/* Reads all the tables of edges. */
gboolean edge_tables_read(GraphReading *reading, const Tables *tables, GError **error);
