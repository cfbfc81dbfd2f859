#include "model/tab/history.h"

#include <gio/gio.h>
#include <string.h>

struct History {
    GArray *moments;
    guint now;
};

void setup_clear(Setup *setup)
{
    g_clear_pointer(&setup->note, g_free);
    g_clear_object(&setup->file);
    g_clear_pointer(&setup->saved, g_free);
}

static void clear_moment(void *data)
{
    Moment *moment = data;
    position_unref(moment->position);
    position_unref(moment->origin);
    g_free(moment->trail);
    if (moment->other != NULL)
        setup_clear(moment->other);
    g_free(moment->other);
}

/* Takes what the moment holds. */
static void append(History *history, Moment moment)
{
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
    append(history, (Moment){.position = position_ref(position), .origin = position_ref(position)});
}

void history_open(History *history, const Position *position, Setup replaced)
{
    append(history, (Moment){.position = position_ref(position),
                             .origin = position_ref(position),
                             .other = g_memdup2(&replaced, sizeof replaced)});
}

static Moment copy_of(const Moment *moment, guint more_moves)
{
    Moment copy = *moment;
    copy.other = NULL;
    position_ref(copy.position);
    position_ref(copy.origin);
    copy.trail = g_new(Move, moment->moves + more_moves);
    if (moment->moves > 0)
        memcpy(copy.trail, moment->trail, moment->moves * sizeof(Move));
    return copy;
}

void history_play(History *history, const Move *moves, guint count)
{
    Moment next = copy_of(history_now(history), count);
    for (guint i = 0; i < count; i++) {
        g_autoptr(Position) before = next.position;
        next.position = position_after(before, moves[i]);
        g_assert(next.position != NULL);
        next.cost += problem_cost(position_problem(before), before->state, moves[i]);
        next.trail[next.moves++] = moves[i];
    }
    append(history, next);
}

static void lay_out(Position **position, GArray *layout)
{
    g_autoptr(Position) before = *position;
    *position = position_with_layout(before, layout);
}

void history_rearrange(History *history, GArray *layout, gboolean undoable)
{
    if (undoable)
        append(history, copy_of(history_now(history), 0));
    Moment *now = &g_array_index(history->moments, Moment, history->now);
    lay_out(&now->position, layout);
    lay_out(&now->origin, layout);
}

gboolean history_can_undo(const History *history)
{
    return history->now > 0;
}

gboolean history_can_redo(const History *history)
{
    return history->now + 1 < history->moments->len;
}

static void exchange_setups(const History *history, Setup *in_force)
{
    Setup *other = history_now(history)->other;
    if (other == NULL)
        return;
    Setup left = *in_force;
    *in_force = *other;
    *other = left;
    /* The user's preference, which is no part of the history. */
    in_force->query.options.tables = left.query.options.tables;
}

void history_undo(History *history, Setup *in_force)
{
    if (!history_can_undo(history))
        return;
    exchange_setups(history, in_force);
    history->now--;
}

void history_redo(History *history, Setup *in_force)
{
    if (!history_can_redo(history))
        return;
    history->now++;
    exchange_setups(history, in_force);
}
