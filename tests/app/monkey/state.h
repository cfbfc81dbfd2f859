/* The window's state as text, for comparing one moment or one run with another. */
#pragma once

#include "support/window-driver.h"

/* Returns the tabs that have been shown. The array does not own them. */
GPtrArray *list_tabs(EdgWindow *window);

/* Describes what the session keeps of a tab: its document, file, mode, moves and Recent list. */
char *describe_kept_state(EdgTab *tab);

/* A checksum of the simulated time, every tab, and the place and text of every visible widget. */
char *state_fingerprint(EdgWindow *window);
