/* Stands in for a view that has no recording yet: it says what will be shown, and offers Solve. */
#pragma once

#include "model/run/inspection.h"

#include <adwaita.h>

/* Gives the page its button, which says so while a recording is on its way. */
void placeholder_bind(AdwStatusPage *page, EdgInspection *inspection);

/* Has the page say why there is nothing to show. `text` is plain, and may be NULL. */
void placeholder_explain(AdwStatusPage *page, const char *title, const char *text);
