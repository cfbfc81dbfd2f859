/* The pane of Play: the score, the opponent and the moves so far. */
#pragma once

#include "model/tab/tab.h"

#include <adwaita.h>

#define EDG_TYPE_PLAY_PANE (edg_play_pane_get_type())
G_DECLARE_FINAL_TYPE(EdgPlayPane, edg_play_pane, EDG, PLAY_PANE, GtkBox)

GtkWidget *edg_play_pane_new(EdgTab *tab);
