/* The inspector's Steps view. */
#pragma once

#include "board/board.h"
#include "model/run/run.h"

#include <adwaita.h>

#define EDG_TYPE_STEPS_VIEW (edg_steps_view_get_type())
G_DECLARE_FINAL_TYPE(EdgStepsView, edg_steps_view, EDG, STEPS_VIEW, AdwBin)

GtkWidget *edg_steps_view_new(EdgRun *run, const Board *board);
