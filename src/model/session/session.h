/* The tabs of a window, which it keeps in a folder between launches: a file for each tab that the
 * user has changed, and one for the window. A change is written within moments, so a crash loses
 * little, and a write that fails is tried again.
 *
 * Signals:
 *   "tab-opened"  with a tab that has just been made
 *   "tab-shown"   when the current tab is set
 *   "written"     after each attempt to write */
#pragma once

#include "model/tab/tab.h"

typedef struct {
    int width, height; /* 0 if they are not known. */
    gboolean maximized;
} WindowState;

#define EDG_TYPE_SESSION (edg_session_get_type())
G_DECLARE_FINAL_TYPE(EdgSession, edg_session, EDG, SESSION, GObject)

/* With a NULL folder it keeps nothing. */
EdgSession *edg_session_new(const char *folder);

WindowState edg_session_window(EdgSession *self);
void edg_session_set_window(EdgSession *self, const WindowState *state);

/* The puzzle whose tab is current, or was when the app last closed. */
const Puzzle *edg_session_puzzle(EdgSession *self);
/* A tab is read from the folder when it is first shown. These are borrowed. */
EdgTab *edg_session_show_tab(EdgSession *self, const Puzzle *puzzle);
EdgTab *edg_session_tab(EdgSession *self);

/* Starts to write any changes now. Returns TRUE if there are none, so that it is safe to quit. */
gboolean edg_session_flush(EdgSession *self);
/* Why the last attempt did not keep every tab, or NULL if it did. */
const char *edg_session_failure(EdgSession *self);

/* Whether a write of any session has yet to end. */
gboolean sessions_are_writing(void);
