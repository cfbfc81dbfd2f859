/* Saves a tab's set-up as a document, in the background. The outcome is said on the tab. */
#pragma once

#include "model/tab/tab.h"

#include <gtk/gtk.h>

/* These ask where, the first only if the tab has no file. The tab outlives its page. */
void file_save(GtkWidget *page, EdgTab *tab);
void file_save_as(GtkWidget *page, EdgTab *tab);

/* The user has chosen this file, so whatever it holds is replaced. */
void file_save_to(EdgTab *tab, GFile *file);
