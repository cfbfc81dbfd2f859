/* The words that head the columns of a table, and those that give an edge's direction. */
#pragma once

#include "puzzles/graph/formats/sheet.h"

enum { WIDEST_HEADER = 64 };

typedef enum {
    COLUMN_FROM,
    COLUMN_TO,
    COLUMN_ONE_WAY,   /* "Yes" in it means one-way. */
    COLUMN_TWO_WAY,   /* "Yes" in it means two-way. */
    COLUMN_DIRECTION, /* It has words such as "directed". */
    COLUMN_H,
    COLUMN_COST,
    COLUMN_X,
    COLUMN_Y,
    COLUMN_LATITUDE,
    COLUMN_LONGITUDE,
    COLUMN_NAME,
    COLUMN_OTHER,
} ColumnRole;

ColumnRole column_role(const char *title);

/* The first column with this role, or -1. */
int header_find(const Row *header, ColumnRole role);

gboolean header_is_of_edges(const Row *row);
/* Whether it heads a table of h values or coordinates. */
gboolean header_is_of_nodes(const Row *row);

typedef enum { WAY_UNKNOWN, WAY_FORWARD, WAY_BACKWARD, WAY_BOTH } Way;

/* Reads a cell of a column with this role. */
Way column_read_way(ColumnRole role, const char *cell);
