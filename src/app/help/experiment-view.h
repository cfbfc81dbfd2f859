/* One experiment of a lesson: its question, a row for each observation, and its moral. */
#pragma once

#include "model/session/session.h"
#include "puzzle/lesson.h"

#include <adwaita.h>

/* A row runs its observation on the page, and presents the page's window. */
GtkWidget *experiment_view_new(const Experiment *experiment, GtkWindow *window,
                               EdgSession *session);
