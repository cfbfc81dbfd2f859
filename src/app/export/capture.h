/* What a page holds and shows, taken down for an export. */
#pragma once

#include "app/page/page.h"
#include "export/export.h"

/* `as_shown` keeps the step, the board and the folds that are on the screen. Without it the board
 * is at its start, and the search is over. */
ExportSource *capture_source(EdgPage *page, gboolean as_shown);

/* The view that the user is most likely looking at. */
const ExportView *capture_view(EdgPage *page);

/* As the inspector's tree does, or would if it were opened. */
gboolean capture_shows_dropped(EdgPage *page);

/* Without its suffix; NULL if the tab has no file. */
char *capture_document_name(EdgPage *page);
