/* An undo stack. It always has a current item. */
#pragma once

#include <glib.h>

typedef struct History History;

/* It takes ownership of every item that it is given. */
History *history_new(void *first, GDestroyNotify free_item);
void history_free(History *history);

void *history_current(const History *history);

/* Drops the items that were undone, and makes this one current. */
void history_push(History *history, void *item);

/* Undoes the current item so that it cannot be redone. It must not be the first. */
void history_drop(History *history);

/* Forgets the oldest items, but never the current one, until the rest take at most that size. */
void history_trim(History *history, gsize (*size_of)(const void *item), gsize most);

guint history_undo_count(const History *history);
gboolean history_can_undo(const History *history);
gboolean history_can_redo(const History *history);
/* These return FALSE if there is nothing to undo or redo. */
gboolean history_undo(History *history);
gboolean history_redo(History *history);
