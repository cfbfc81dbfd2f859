/* Splits the rows of an edge list into its tables, and the lines that are in no table. */
#pragma once

#include "puzzles/graph/formats/sheet.h"

typedef enum {
    TABLE_UNKNOWN, /* None is left once tables_find() has returned. */
    TABLE_EDGES,
    TABLE_NODES, /* It gives h values, coordinates or both. */
} TableKind;

typedef struct {
    TableKind kind;
    const Row *header; /* Or NULL. Several tables of edges can share one. */
    Row *rows;
    guint count;
    const char *heading; /* The line or comment above it, or "". */
    gboolean after_end;  /* It follows an end marker. */
} Table;

/* It borrows from the sheet. */
typedef struct {
    GArray *tables;
    GPtrArray *others; /* Of Row: a node's name alone, or "start A" or "goal B". */
    guint counts[2];   /* The numbers that the text begins with. */
    guint count_total;
    guint counts_line;
} Tables;

gboolean tables_find(Tables *tables, Sheet *sheet, GraphReading *reading, GError **error);
void tables_clear(Tables *tables);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Tables, tables_clear)

static inline Table *table_at(const Tables *tables, guint index)
{
    return &g_array_index(tables->tables, Table, index);
}

/* Whether the row says that the input ends, as "END OF INPUT" does. */
gboolean row_is_end_marker(const Row *row);
/* What a row such as "Heuristic values:" announces; TABLE_UNKNOWN for any other row. */
TableKind heading_kind(const char *text);
