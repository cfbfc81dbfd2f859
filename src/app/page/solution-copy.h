#pragma once

#include "model/tab/tab.h"

#include <gtk/gtk.h>

/* Puts the main run's solution on the clipboard. A long one is written in the background. */
void solution_copy(GtkWidget *page, EdgTab *tab);
