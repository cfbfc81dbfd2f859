/* A lesson's experiments and figures, for Help and for Learn. */
#pragma once

#include "model/tab/tab.h"

#include <adwaita.h>

/* Fills the box with each experiment's question, a row for each observation, and its moral. A row
 * calls `activated(owner, row)`. */
void experiments_fill(GtkBox *box, const Puzzle *puzzle, GCallback activated, void *owner);
/* Loads the row's search, as one step of undo, and solves it. */
void experiments_run_row(GObject *row, EdgTab *tab);

/* Appends a row for each of the puzzle's figures, in their order. */
void figures_fill(GtkListBox *list, const Puzzle *puzzle);
