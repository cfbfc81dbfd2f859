/* The menu that starts a second run beside the main one. */
#pragma once

#include "model/tab/tab.h"

#include <gtk/gtk.h>

void side_by_side_button_bind(GtkMenuButton *button, EdgTab *tab);
