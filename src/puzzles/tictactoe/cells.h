/* A board's cells as they are written, and what their numbers mean. */
#pragma once

#include "puzzles/tictactoe/rules.h"

/* A cell is one of these, or a number from −1 to 9. */
enum { CELL_X = 'X', CELL_O = 'O', CELL_BLANK = '.' };

typedef struct {
    int at[NOUGHTS_SQUARES];
    guint count; /* It goes on counting past the last square. */
    gboolean are_code;
} WrittenCells;

/* Adds a cell for each mark or digit in the text. */
gboolean cells_scan(WrittenCells *cells, const char *text, GError **error);

/* Turns nine cells into marks. `numbering` is the value of --marks, or NULL. If numbers stood for
 * something, `convention` is set to words that say how. */
gboolean cells_resolve(const WrittenCells *cells, const char *numbering, Noughts *noughts,
                       char **convention, ReadReport *report, GError **error);
