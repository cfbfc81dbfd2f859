/* Stands in for a view that has no recording. It says what will be shown, and offers Solve or, if
 * the solver has no steps, a textbook strategy. */
#pragma once

#include "model/run/run.h"

#include <adwaita.h>

/* Adds the button to the status page, and keeps both up to date with the run. */
void placeholder_bind(AdwStatusPage *page, EdgRun *run);

/* Sets the title and description. `text` is plain text, and may be NULL. */
void placeholder_set_text(AdwStatusPage *page, const char *title, const char *text);
