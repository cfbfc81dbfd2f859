/* The inspector's Layers view. It counts the states itself, and needs no search. */
#pragma once

#include "board/board.h"
#include "model/run/run.h"

#include <adwaita.h>

#define EDG_TYPE_LAYERS_VIEW (edg_layers_view_get_type())
G_DECLARE_FINAL_TYPE(EdgLayersView, edg_layers_view, EDG, LAYERS_VIEW, AdwBin)

GtkWidget *edg_layers_view_new(EdgRun *run, const Board *board);
