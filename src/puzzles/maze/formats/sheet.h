/* What a text says of a maze, before its symbols are given a meaning. Each format fills one in. */
#pragma once

#include "puzzle/read-report.h"

/* Two coordinates, in the order in which they were written. */
typedef struct {
    gint64 first, second;
    gboolean is_bracketed; /* Code usually writes (row, column), where the notation writes x,y. */
} WrittenPair;

typedef struct {
    GPtrArray *rows; /* Of strings, with one ASCII symbol for each cell. */
    GArray *starts;  /* Of WrittenPair, from a line such as `start=1,2`. */
    GArray *goals;
    guint directions; /* 0 if the text does not say. */
    ReadReport *report;
} MazeSheet;

void maze_sheet_init(MazeSheet *sheet);
void maze_sheet_clear(MazeSheet *sheet);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MazeSheet, maze_sheet_clear)

/* Takes the row. It refuses the first row past the limit, so that no reader goes on for long. */
gboolean maze_sheet_add_row(MazeSheet *sheet, char *row, GError **error);

/* Refuses rows that are ragged, or whose size is outside the limits. */
gboolean maze_sheet_check_shape(const MazeSheet *sheet, GError **error);

/* The list that a name such as `start` or `goal_pos` adds to, or NULL for any other name. */
GArray *maze_sheet_pairs_named(const MazeSheet *sheet, const char *name);

/* Appends each pair in text such as "1,2 3,4" or "(1, 2)". Returns FALSE if it has anything else,
 * or no pair. */
gboolean maze_read_pairs(const char *text, GArray *pairs);

/* The symbol of a cell that is written as #, '#', 1.0 or True; a space if the cell is empty; or 0
 * if this is not one cell. */
char maze_cell_symbol(const char *text, gsize length);

/* Refuses something that is not a cell, and returns FALSE. `row` counts from 0. */
gboolean maze_refuse_cell(guint row, const char *text, gsize length, GError **error);
