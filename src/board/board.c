#include "board/board.h"

void items_add(GArray *items, Rect area, gboolean draggable)
{
    g_array_append_val(items, ((Item){area, draggable}));
}

static GArray *items_of(const Board *board, const Scene *scene)
{
    GArray *items = g_array_new(FALSE, FALSE, sizeof(Item));
    board->list_items(scene, items);
    return items;
}

guint board_count_items(const Board *board, const Scene *scene)
{
    if (board->count_items != NULL)
        return board->count_items(scene);
    g_autoptr(GArray) items = items_of(board, scene);
    return items->len;
}

Item board_item(const Board *board, const Scene *scene, ItemId item)
{
    if (board->item != NULL)
        return board->item(scene, item);
    g_autoptr(GArray) items = items_of(board, scene);
    return g_array_index(items, Item, item);
}

gboolean scene_is_solved(const Scene *scene)
{
    return scene->progress == 1 && position_is_goal(scene->to);
}

ItemId scene_pointed_item(const Scene *scene)
{
    return scene->input_state.focused != NO_ITEM ? scene->input_state.focused
                                                 : scene->input_state.hovered;
}

const Move *scene_last_move(const Scene *scene)
{
    return scene->trail_length > 0 ? &scene->trail[scene->trail_length - 1] : NULL;
}

Position *scene_before_last_move(const Scene *scene)
{
    return position_along(scene->origin, scene->trail, MAX(1, scene->trail_length) - 1);
}

guint64 scene_placed_pieces(const Scene *scene, guint (*piece_of)(Move move), Move lift_flag)
{
    guint64 placed = 0;
    for (guint i = 0; i < scene->trail_length; i++) {
        guint64 piece = (guint64)1 << piece_of(scene->trail[i]);
        placed = scene->trail[i] & lift_flag ? placed & ~piece : placed | piece;
    }
    return placed;
}

gboolean input_is_click(const Input *input)
{
    return input->kind == INPUT_ACTIVATE && (input->by_key || input->target == input->item);
}

void intent_play(Intent *intent, Move move)
{
    if (intent->moves == NULL)
        intent->moves = g_array_new(FALSE, FALSE, sizeof(Move));
    g_array_append_val(intent->moves, move);
}

void intent_edit(Intent *intent, const Scene *scene, Position *edited)
{
    if (position_equal(edited, scene->to))
        position_unref(edited);
    else
        intent->edit = edited;
}

void intent_refuse(Intent *intent, ItemSet at_fault, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    intent->refusal = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    intent->at_fault = at_fault;
}

void intent_clear(Intent *intent)
{
    g_clear_pointer(&intent->edit, position_unref);
    g_clear_pointer(&intent->moves, g_array_unref);
    g_clear_pointer(&intent->refusal, g_free);
    g_clear_pointer(&intent->prompt.text, g_free);
}
