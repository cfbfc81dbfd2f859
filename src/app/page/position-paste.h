#pragma once

#include "model/tab/tab.h"

#include <gtk/gtk.h>

/* Sets the tab's start from the clipboard's text, or shows an error on the tab. */
void position_paste(GtkWidget *page, EdgTab *tab);
