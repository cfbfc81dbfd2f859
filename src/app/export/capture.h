/* What a page holds and shows, copied for an export. */
#pragma once

#include "export/export.h"
#include "model/tab/tab.h"

#include <gtk/gtk.h>

/* `as_shown` keeps the step, the board and the folds that are on the screen. Without it the board
 * is at its start, and the search is over. */
ExportSource *capture_source(GtkWidget *page, EdgTab *tab, gboolean as_shown);

/* The view that the user is most likely looking at. */
const ExportView *capture_view(GtkWidget *page, EdgTab *tab);

/* As the inspector's tree does, or would if it were opened. */
gboolean capture_shows_dropped(GtkWidget *page);

/* Without its suffix; NULL if the tab has no file. */
char *capture_document_name(EdgTab *tab);
