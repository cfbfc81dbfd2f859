/* Full screen, for a projector. The text grows with the screen, a clicker's keys step through the
 * run, and the controls show only while the pointer moves. */
#pragma once

#include "model/session/session.h"

#include <gtk/gtk.h>

/* It lasts as long as the window, which gets the style classes "projecting" and "resting". */
void projector_attach(GtkWindow *window, EdgSession *session);
/* Call this when the window's size has changed. */
void projector_fit_text(GtkWindow *window);
