#pragma once

#include "model/tab/tab.h"

#include <gtk/gtk.h>

/* Makes the clipboard's text the tab's start, or says on the tab why it cannot. */
void position_paste(GtkWidget *page, EdgTab *tab);
