/* What the app keeps between runs, in a folder: a document for each tab that the user has changed,
 * and a key file for the rest. A change is on disk within moments, so being killed loses little. */
#pragma once

#include "model/run/inspection.h"

typedef struct Session Session;

typedef struct {
    int width, height; /* 0: not known. */
    gboolean maximized;
    gboolean inspecting;
    const Puzzle *tab;
} WindowState;

/* With a NULL folder it keeps nothing. */
Session *session_new(const char *folder);
/* It waits until all is written. */
void session_free(Session *session);

WindowState session_window(const Session *session);
void session_set_window(Session *session, const WindowState *state);

/* The puzzle's tab as it was left, which it keeps from now on. If that cannot be read, it is the
 * first example and `error` says why. */
EdgInspection *session_open_tab(Session *session, const Puzzle *puzzle, GError **error);
