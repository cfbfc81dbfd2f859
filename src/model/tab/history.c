#include "model/tab/history.h"

struct History {
    GPtrArray *items;
    guint current;
};

History *history_new(void *first, GDestroyNotify free_item)
{
    History *history = g_new(History, 1);
    *history = (History){g_ptr_array_new_with_free_func(free_item), 0};
    g_ptr_array_add(history->items, first);
    return history;
}

void history_free(History *history)
{
    g_ptr_array_unref(history->items);
    g_free(history);
}

void *history_current(const History *history)
{
    return history->items->pdata[history->current];
}

void history_push(History *history, void *item)
{
    g_ptr_array_set_size(history->items, (int)++history->current);
    g_ptr_array_add(history->items, item);
}

void history_drop(History *history)
{
    g_ptr_array_set_size(history->items, (int)history->current--);
}

guint history_undo_count(const History *history)
{
    return history->current;
}

gboolean history_can_undo(const History *history)
{
    return history->current > 0;
}

gboolean history_can_redo(const History *history)
{
    return history->current + 1 < history->items->len;
}

gboolean history_undo(History *history)
{
    gboolean possible = history_can_undo(history);
    history->current -= possible;
    return possible;
}

gboolean history_redo(History *history)
{
    gboolean possible = history_can_redo(history);
    history->current += possible;
    return possible;
}
