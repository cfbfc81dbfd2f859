/* The windows that explain Edagari. Each goes when the main window does. */
#pragma once

#include "model/session/session.h"

#include <adwaita.h>

/* The lesson of the current tab's puzzle. It is a window of its own, and follows the tabs. */
void help_show_lesson(GtkWindow *window, EdgSession *session);

void help_show_shortcuts(GtkWindow *window);
void help_show_about(GtkWindow *window);
