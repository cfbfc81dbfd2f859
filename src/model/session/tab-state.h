/* What the session keeps of one tab, and its file. docs/files.md describes the format, and every
 * later release must read what this one writes. */
#pragma once

#include "model/tab/tab.h"

/* All that it points to is immutable, so a worker can write it while the tab changes. */
typedef struct {
    Draft *draft;
    GPtrArray *recent;
    PlayLine *line;
    Mode mode;
    Match match;
    const char *level_name; /* NULL unless it is a game with levels. */
    Attempt attempt;
    GArray *records;
} TabState;

TabState tab_state_of(EdgTab *tab);
void tab_state_clear(TabState *state);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TabState, tab_state_clear)

/* It compares pointers, so two states that only look alike count as different. */
gboolean tab_state_is_same(const TabState *a, const TabState *b);

char *tab_state_write(const TabState *state);

/* Makes a tab from the text of its file, and never returns NULL. If part of it cannot be read, the
 * tab has the rest and `error` says why. A plain document, as format 1 kept it, is read too.
 * `store` is the folder of its large drafts, and may be NULL. */
EdgTab *tab_state_read(const Puzzle *puzzle, const char *text, const char *store, GError **error);
