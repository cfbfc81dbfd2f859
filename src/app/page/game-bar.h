/* The controls that only a game has: the opponent, the values on the board and the look-ahead. */
#pragma once

#include "board/board.h"
#include "model/tab/tab.h"

#include <gtk/gtk.h>

#define EDG_TYPE_GAME_BAR (edg_game_bar_get_type())
G_DECLARE_FINAL_TYPE(EdgGameBar, edg_game_bar, EDG, GAME_BAR, GtkBox)

/* The bar stays hidden unless the puzzle is a game. */
void edg_game_bar_bind(EdgGameBar *self, EdgTab *tab, const Board *board);
