/* The strip above the transport bar on the Search timeline. It describes the step, or Practice. */
#pragma once

#include "board/board.h"
#include "model/run/run.h"

#include <gtk/gtk.h>

#define EDG_TYPE_STEP_STRIP (edg_step_strip_get_type())
G_DECLARE_FINAL_TYPE(EdgStepStrip, edg_step_strip, EDG, STEP_STRIP, GtkBox)

void edg_step_strip_bind(EdgStepStrip *self, EdgRun *run, const Board *board);
