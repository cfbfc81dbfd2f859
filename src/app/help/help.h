/* The windows that explain Edagari. Each goes when the main window does. */
#pragma once

#include "app/window/window.h"

/* The lesson of the puzzle on show. It is a window of its own, and follows the tabs. */
void help_show_lesson(EdgWindow *window);

void help_show_shortcuts(EdgWindow *window);
void help_show_about(EdgWindow *window);
