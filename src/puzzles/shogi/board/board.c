#include "puzzles/shogi/board/board.h"

#include "board/interaction.h"
#include "puzzles/shogi/board/editing.h"
#include "puzzles/shogi/board/layout.h"
#include "puzzles/shogi/board/playing.h"
#include "puzzles/shogi/board/words.h"
#include "puzzles/shogi/shogi.h"

#include <glib/gi18n.h>

static void list_items(const Scene *scene, GArray *items)
{
    ShogiLayout layout = shogi_layout(scene);
    ShogiPosition position = shogi_position_in_state(scene->to->state);
    PromotionChoice choice;
    gboolean may_move = !position_is_goal(scene->to) && !shogi_promotion_choice(scene, &choice);

    for (ItemId item = 0; item < shogi_item_count(scene); item++)
        items_add(items, shogi_item_area(&layout, item),
                  scene->editing ? shogi_count_at(&position, item) > 0
                                 : may_move && shogi_may_pick_up(&position, item));
}

/* The label of a stand counts as its first slot, so that a piece can be dropped on any part. */
static ItemId item_at(const Scene *scene, Point point)
{
    ShogiLayout layout = shogi_layout(scene);
    for (ItemId item = 0; item < shogi_item_count(scene); item++)
        if (rect_contains(shogi_item_area(&layout, item), point))
            return item;
    for (Holder holder = 0; holder < HOLDERS && scene_takes_edits(scene); holder++)
        if (rect_contains(layout.holders[holder], point))
            return slot_item(holder, PIECE_ROOK);
    return NO_ITEM;
}

static ItemId neighbour(const Scene *scene, ItemId item, int dx, int dy)
{
    PromotionChoice choice;
    if (shogi_promotion_choice(scene, &choice))
        return item == choice.promoting ? choice.declining : choice.promoting;
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(Item));
    list_items(scene, items);
    return items_neighbour(items, item, dx, dy);
}

static void interpret(const Scene *scene, const Input *input, Intent *intent)
{
    (scene->editing ? shogi_interpret_edit : shogi_interpret_play)(scene, input, intent);
}

const Board shogi_board = {
    .puzzle = &shogi_puzzle,
    .edit_prompt = N_("Drag pieces among the board, the stands and the box"),
    .play_prompt = N_("Drag a piece, or click it and then a square"),
    .edit_help = N_("Drag a piece, or click it and then an empty place. Double-click a piece to "
                    "promote it or change its owner. Tools act on the selected piece."),
    .play_help = N_("Drag a piece from the board or your stand, or click it and then a marked "
                    "square. Arrow keys and Enter do the same."),
    .edit_keys =
        N_("Arrow keys move the focus. Enter selects a piece, and then puts it on an empty "
           "place. The Menu key lists the tools."),
    .move_seconds = 0.45,
    .draw = shogi_draw,
    .list_items = list_items,
    .describe_item = shogi_describe_item,
    .describe_position = shogi_describe_position,
    .interpret = interpret,
    .thumbnail = shogi_thumbnail,
    .draw_thumbnail = shogi_draw_thumbnail,
    .shows_values = TRUE,
    .has_piece_styles = TRUE,
    .tools = shogi_tools,
    .item_at = item_at,
    .neighbour = neighbour,
};
