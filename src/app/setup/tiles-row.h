/* The row that chooses what a board's tiles show: numbers, one of its pictures, or the user's. */
#pragma once

#include "board/board.h"

#include <gtk/gtk.h>

#define EDG_TYPE_TILES_ROW (edg_tiles_row_get_type())
G_DECLARE_FINAL_TYPE(EdgTilesRow, edg_tiles_row, EDG, TILES_ROW, GtkBox)

GtkWidget *edg_tiles_row_new(const Board *board);
