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

void history_trim(History *history, gsize (*size_of)(const void *item), gsize most)
{
    guint oldest = history->current;
    gsize size = size_of(history_current(history));
    for (; oldest > 0; oldest--) {
        size += size_of(history->items->pdata[oldest - 1]);
        if (size > most)
            break;
    }
    g_ptr_array_remove_range(history->items, 0, oldest);
    history->current -= oldest;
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
