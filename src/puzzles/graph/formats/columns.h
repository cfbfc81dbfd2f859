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
    COLUMN_CLOSED,    /* "Yes" in it means that the edge cannot be used. */
    COLUMN_OPEN,      /* "No" in it means the same. */
    COLUMN_REVERSE_COST,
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

/* Whether it is a sentence such as "Roads from Arad to Bucharest". */
gboolean row_is_route_title(const Row *row);
gboolean header_is_of_edges(const Row *row);
/* Whether it heads a table of h values or coordinates. */
gboolean header_is_of_nodes(const Row *row);

/* Whether the column only numbers the rows, as "id" does. */
gboolean column_is_index(const char *title);

/* Finds a header that has other words for "from" and "to", such as "u,v,weight", and puts those
 * two in their place. Refuses a header that does not show which columns they are. */
gboolean header_name_ends(Sheet *sheet, GraphReading *reading, GError **error);

/* Refuses a column that could change the answer but cannot be used, and returns FALSE. */
gboolean refuse_column(const Row *header, int column, GError **error);
/* Refuses a column that is not used if this cell of it may switch its row on or off. */
gboolean column_check_unused(const Row *header, int column, const Row *row, GError **error);

/* Returns FALSE unless the cell is a word for yes or no. */
gboolean column_read_flag(const char *cell, gboolean *flag);

typedef enum { WAY_UNKNOWN, WAY_FORWARD, WAY_BACKWARD, WAY_BOTH } Way;

/* Reads a cell of a column with this role. */
Way column_read_way(ColumnRole role, const char *cell);
