/* One entry of the list of moves: its number, its thumbnail and its words.
 *
 * A list view keeps hundreds of rows ready, and rebinds them all on a jump. So every cell has the
 * same size, and works out what it shows only when it is on the screen. */
#pragma once

#include "board/board.h"
#include "model/run/move-line.h"
#include "views/thumbnail-cache.h"

#include <gtk/gtk.h>

/* What the cells of one list share. */
typedef struct {
    MoveLine line; /* It is zeroed while there are no moves. */
    guint current; /* The round that the board shows. */
    gboolean dims_later;
    gboolean is_strip;
    ThumbnailCache *thumbnails;
} MoveCells;

#define EDG_TYPE_MOVE_CELL (edg_move_cell_get_type())
G_DECLARE_FINAL_TYPE(EdgMoveCell, edg_move_cell, EDG, MOVE_CELL, GtkWidget)

/* The cell borrows both, and shows the round at the item's position. */
GtkWidget *edg_move_cell_new(const MoveCells *cells, GtkListItem *item);

/* The least height of a cell with a picture, in the font of `widget`. */
int move_cells_height(GtkWidget *widget, gboolean is_strip);
/* The round in words, with its number. */
char *move_cells_describe(const MoveCells *cells, guint round);
