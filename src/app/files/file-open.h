/* Brings a file into the tab of its puzzle, without making the window wait. Whatever goes wrong is
 * said on the page, and changes nothing. */
#pragma once

#include "app/window/window.h"

typedef enum {
    OPEN_IN_THIS_TAB, /* For plain text that this tab refuses, it offers those that would not. */
    OPEN_IN_ANY_TAB,  /* The same, but if there is just one it does not ask. */
} OpenPlace;

/* In order. It supersedes any that are still being read. */
void window_open_files(EdgWindow *window, GFile *const *files, guint count, OpenPlace place);
void window_choose_file(EdgWindow *window);
void window_accept_dropped_files(EdgWindow *window);
