#include "model/history.h"

struct History {
    GArray *moments;
    guint now;
};

static void clear_moment(void *data)
{
    Moment *moment = data;
    position_unref(moment->position);
    position_unref(moment->origin);
}

static void append(History *history, const Position *position, const Position *origin, guint moves)
{
    Moment moment = {position_ref(position), position_ref(origin), moves};
    g_array_set_size(history->moments, MIN(history->moments->len, history->now + 1));
    g_array_append_val(history->moments, moment);
    history->now = history->moments->len - 1;
}

History *history_new(const Position *first)
{
    History *history = g_new0(History, 1);
    history->moments = g_array_new(FALSE, FALSE, sizeof(Moment));
    g_array_set_clear_func(history->moments, clear_moment);
    history_edit(history, first);
    return history;
}

void history_free(History *history)
{
    g_array_unref(history->moments);
    g_free(history);
}

const Moment *history_now(const History *history)
{
    return &g_array_index(history->moments, Moment, history->now);
}

void history_edit(History *history, const Position *position)
{
    append(history, position, position, 0);
}

void history_play(History *history, const Position *position, guint moves)
{
    append(history, position, history_now(history)->origin, history_now(history)->moves + moves);
}

gboolean history_can_undo(const History *history)
{
    return history->now > 0;
}

gboolean history_can_redo(const History *history)
{
    return history->now + 1 < history->moments->len;
}

void history_undo(History *history)
{
    history->now -= history_can_undo(history);
}

void history_redo(History *history)
{
    history->now += history_can_redo(history);
}
