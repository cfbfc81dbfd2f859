/* The rows of a pane that only a game has: the opponent, the values on the board and the
 * look-ahead. */
#pragma once

#include "model/tab/tab.h"

#include <adwaita.h>

#define EDG_TYPE_GAME_OPTIONS (edg_game_options_get_type())
G_DECLARE_FINAL_TYPE(EdgGameOptions, edg_game_options, EDG, GAME_OPTIONS, GtkBox)

/* It shows the rows for that mode, and stays hidden if there are none. */
void edg_game_options_bind(EdgGameOptions *self, EdgTab *tab, Mode mode);
/* Puts the rows side by side on one line, for a low pane. */
void edg_game_options_set_compact(EdgGameOptions *self, gboolean compact);
