/* The windows that explain Edagari. Each is destroyed with the main window. */
#pragma once

#include "model/session/session.h"

#include <adwaita.h>

/* Shows the current puzzle's lesson in a separate window, which follows the current tab. */
void help_show_lesson(GtkWindow *window, EdgSession *session);

void help_show_shortcuts(GtkWindow *window);
void help_show_about(GtkWindow *window);
