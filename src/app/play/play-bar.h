/* The buttons of Play. */
#pragma once

#include "model/tab/tab.h"

#include <adwaita.h>

#define EDG_TYPE_PLAY_BAR (edg_play_bar_get_type())
G_DECLARE_FINAL_TYPE(EdgPlayBar, edg_play_bar, EDG, PLAY_BAR, GtkBox)

void edg_play_bar_bind(EdgPlayBar *self, EdgTab *tab);
