/* Takes the place of a view that has no recording. It says what will be shown and offers Solve or,
 * where the solver has no steps, a textbook strategy. */
#pragma once

#include "model/run/run.h"

#include <adwaita.h>

/* Gives the page its button, which says so while a recording is on its way. */
void placeholder_bind(AdwStatusPage *page, EdgRun *run);

/* Has the page say why there is nothing to show. `text` is plain, and may be NULL. */
void placeholder_set_text(AdwStatusPage *page, const char *title, const char *text);
