/* The menu of a set-up's Recent list. The button is hidden while the list is empty. */
#pragma once

#include "model/tab/setup.h"

#include <gtk/gtk.h>

/* Its items activate "page.recent" with their index, and "page.clear-recent". */
void recent_button_bind(GtkMenuButton *button, EdgSetup *setup);
