/* Keeps a window open until all of its work is on disk, and asks if that fails. */
#pragma once

#include "model/session/session.h"

#include <gtk/gtk.h>

/* The window owns the session. */
void quit_guard_attach(GtkWindow *window, EdgSession *session);
