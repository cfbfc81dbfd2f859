/* Shows one experiment of a lesson: its question, a row for each observation, and its moral. */
#pragma once

#include "model/session/session.h"
#include "puzzle/lesson.h"

#include <adwaita.h>

/* Activating a row runs its observation in the current tab and presents `window`. */
GtkWidget *experiment_view_new(const Experiment *experiment, GtkWindow *window,
                               EdgSession *session);
