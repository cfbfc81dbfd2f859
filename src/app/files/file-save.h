/* Saves a tab's set-up as a document in the background, and shows the result on the tab. */
#pragma once

#include "model/tab/tab.h"

#include <gtk/gtk.h>

/* file_save() asks for a file only if the tab has none. The tab must outlive the page. */
void file_save(GtkWidget *page, EdgTab *tab);
void file_save_as(GtkWidget *page, EdgTab *tab);

/* The user has chosen this file, so whatever it holds is replaced. */
void file_save_to(EdgTab *tab, GFile *file);
