/* Opens files in the tabs of their puzzles, in the background. An error is shown on the current tab
 * and changes nothing. */
#pragma once

#include "model/session/session.h"

#include <gtk/gtk.h>

typedef enum {
    OPEN_IN_THIS_TAB, /* If this tab rejects plain text, offers the tabs that accept it. */
    OPEN_IN_ANY_TAB,  /* Also offers them, but does not ask if there is only one. */
} OpenPlace;

/* This struct is embedded in its window. */
typedef struct {
    GtkWidget *window;
    EdgSession *session;
    GCancellable *cancellable;
} FileOpener;

/* Also makes the window accept dropped files. */
void file_opener_init(FileOpener *opener, GtkWidget *window, EdgSession *session);

/* Opens the files in order. */
void file_opener_open(FileOpener *opener, GFile *const *files, guint count, OpenPlace place);
void file_opener_choose(FileOpener *opener);
/* Call this before the window is destroyed. */
void file_opener_cancel(FileOpener *opener);
