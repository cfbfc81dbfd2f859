/* The inspector's States view. */
#pragma once

#include "board/board.h"
#include "model/run/run.h"

#include <gtk/gtk.h>

#define EDG_TYPE_STATES_VIEW (edg_states_view_get_type())
G_DECLARE_FINAL_TYPE(EdgStatesView, edg_states_view, EDG, STATES_VIEW, GtkWidget)

GtkWidget *edg_states_view_new(EdgRun *run, const Board *board);
