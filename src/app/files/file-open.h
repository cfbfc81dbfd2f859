/* Brings files into the tabs of their puzzles, without making the window wait. Whatever goes wrong
 * is said on the current tab, and changes nothing. */
#pragma once

#include "model/session/session.h"

#include <gtk/gtk.h>

typedef enum {
    OPEN_IN_THIS_TAB, /* For plain text that this tab refuses, it offers those that would not. */
    OPEN_IN_ANY_TAB,  /* The same, but if there is just one it does not ask. */
} OpenPlace;

/* It is a part of its window. */
typedef struct {
    GtkWidget *window;
    EdgSession *session;
    GCancellable *cancellable;
} FileOpener;

/* From now on it also opens the files that are dropped on the window. */
void file_opener_init(FileOpener *opener, GtkWidget *window, EdgSession *session);

/* It opens them in order, and cancels any that are still being read. */
void file_opener_open(FileOpener *opener, GFile *const *files, guint count, OpenPlace place);
void file_opener_choose(FileOpener *opener);
/* Call this before the window goes. */
void file_opener_cancel(FileOpener *opener);
