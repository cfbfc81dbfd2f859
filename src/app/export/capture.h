/* Copies a page's state for an export. */
#pragma once

#include "export/export.h"
#include "model/tab/tab.h"

#include <gtk/gtk.h>

/* `as_shown` keeps the step, the board and the folds that are on the screen. Without it the board
 * is at its start, and the search is over. */
ExportSource *capture_source(GtkWidget *page, EdgTab *tab, gboolean as_shown);

/* Returns the view that the user is most likely looking at. */
const ExportView *capture_view(GtkWidget *page, EdgTab *tab);

/* The view that the tab's figure has beside that one, or NULL. */
const ExportView *capture_second_view(EdgTab *tab, const ExportView *view);

/* Returns the name of the tab's file without its suffix, or NULL if it has no file. */
char *capture_document_name(EdgTab *tab);
