#include "puzzles/shogi/board/editing.h"

#include "puzzles/shogi/board/items.h"

#include <glib/gi18n.h>

static gboolean is_king(ShogiPiece piece)
{
    return piece_type(piece) == PIECE_KING;
}

static ShogiPiece take(ShogiPosition *position, ItemId item)
{
    ShogiPiece piece = shogi_piece_at(position, item);
    if (item_is_square(item))
        shogi_lift(position, (guint)item);
    else if (!item_is_in_box(item))
        shogi_change_hand(position, piece_owner(piece), piece_type(piece), -1);
    return piece;
}

/* Returns the slot that the piece goes to. */
static ItemId give(ShogiPosition *position, Holder holder, ShogiPiece piece)
{
    PieceType type = type_unpromoted(piece_type(piece));
    if (holder != HOLDER_BOX)
        shogi_change_hand(position, (Player)holder, type, 1);
    return slot_item(holder, type);
}

/* Two pieces on the board swap, and a piece from elsewhere sends the one that it replaces to the
 * box. A piece that is dropped outside everything goes there too. */
static void carry(ShogiPosition *position, ItemId from, ItemId to, Intent *intent)
{
    ShogiPiece replaced = item_is_square(to) ? position->squares[to] : NO_PIECE;
    if ((is_king(shogi_piece_at(position, from)) && !item_is_square(to)) ||
        (is_king(replaced) && !item_is_square(from))) {
        intent_refuse(intent, ITEM_BIT(item_is_square(from) ? from : to),
                      _("A king cannot leave the board"));
        return;
    }
    ShogiPiece piece = take(position, from);
    if (!item_is_square(to)) {
        give(position, to == NO_ITEM ? HOLDER_BOX : slot_holder(to), piece);
        return;
    }
    if (replaced != NO_PIECE)
        take(position, to);
    if (replaced != NO_PIECE && item_is_square(from))
        shogi_put(position, (guint)from, replaced);
    shogi_put(position, (guint)to, piece);
}

static ShogiPiece flipped(ShogiPiece piece)
{
    PieceType type = piece_type(piece);
    return piece_of(piece_owner(piece),
                    type_can_promote(type) ? type_promoted(type) : type_unpromoted(type));
}

static ShogiPiece with_other_owner(ShogiPiece piece)
{
    return piece_of(other_player(piece_owner(piece)), piece_type(piece));
}

/* A double click promotes a piece, and the next gives it to the other side unpromoted. */
static void cycle(ShogiPosition *position, ItemId item)
{
    if (!item_is_square(item) || position->squares[item] == NO_PIECE ||
        is_king(position->squares[item]))
        return;
    ShogiPiece piece = flipped(take(position, item));
    shogi_put(position, (guint)item,
              type_is_promoted(piece_type(piece)) ? piece : with_other_owner(piece));
}

static ShogiPosition only_kings(const ShogiPosition *position)
{
    ShogiPosition cleared = shogi_empty_position();
    for (Player player = PLAYER_MAX; player <= PLAYER_MIN; player++)
        shogi_put(&cleared, position->kings[player], piece_of(player, PIECE_KING));
    if (position->to_move != cleared.to_move)
        shogi_pass_turn(&cleared);
    return cleared;
}

/* Returns the item to select. */
static ItemId use_tool(ShogiPosition *position, ShogiTool tool, ItemId item)
{
    ShogiPiece piece = tool <= TOOL_REMOVE ? take(position, item) : NO_PIECE;
    switch (tool) {
    case TOOL_FLIP:
        g_assert(item_is_square(item)); /* The tool does not apply to a piece in a hand. */
        shogi_put(position, (guint)item, flipped(piece));
        return item;
    case TOOL_CHANGE_OWNER:
        if (!item_is_square(item))
            return give(position, (Holder)other_player(piece_owner(piece)), piece);
        shogi_put(position, (guint)item, with_other_owner(piece));
        return item;
    case TOOL_TO_HAND:
        return give(position, (Holder)piece_owner(piece), piece);
    case TOOL_PASS_TURN:
        shogi_pass_turn(position);
        return NO_ITEM;
    case TOOL_CLEAR:
        *position = only_kings(position);
        return NO_ITEM;
    default:
        return NO_ITEM;
    }
}

void shogi_interpret_edit(const Scene *scene, const Input *input, Intent *intent)
{
    ShogiGame game = shogi_game_of(scene->to);
    ShogiPosition position = game.position;
    ItemId item = input->item, selected = scene->input_state.selected;
    gboolean has_piece = shogi_count_at(&position, item) > 0;

    if (input->kind == INPUT_TOOL && input->tool == TOOL_TAKE_BACK) {
        game = shogi_game_taken_back(&game);
        position = game.position;
    } else if (input->kind == INPUT_TOOL && input->tool == TOOL_OPENING) {
        game = shogi_opening_game();
        position = game.position;
    } else if (input->kind == INPUT_TOOL) {
        intent->selected = use_tool(&position, input->tool, item);
    } else if (input->kind == INPUT_DOUBLE_CLICK) {
        cycle(&position, item);
    } else if (input->kind == INPUT_DROP && has_piece) {
        carry(&position, item, input->target, intent);
    } else if (!input_is_click(input)) {
        intent->handled = FALSE;
    } else if (has_piece) {
        intent->selected = item == selected ? NO_ITEM : item;
    } else if (shogi_count_at(&position, selected) > 0) {
        carry(&position, selected, item, intent);
    }
    if (memcmp(&position, &game.position, sizeof position) != 0)
        game = shogi_game_new(&position, 1);
    intent_edit(intent, scene, position_with_state(scene->to, &game));
}

static PieceType selected_type(const Scene *scene)
{
    ShogiPosition position = shogi_position_in_state(scene->to->state);
    return piece_type(shogi_piece_at(&position, scene->input_state.selected));
}

static gboolean can_flip(const Scene *scene)
{
    return item_is_square(scene->input_state.selected) &&
           type_can_promote(type_unpromoted(selected_type(scene)));
}

static gboolean is_in_play(const Scene *scene)
{
    PieceType type = selected_type(scene);
    return type != NO_PIECE && type != PIECE_KING && !item_is_in_box(scene->input_state.selected);
}

static gboolean can_go_to_hand(const Scene *scene)
{
    ItemId item = scene->input_state.selected;
    return item_is_square(item) ? is_in_play(scene)
                                : item_is_in_box(item) && selected_type(scene) != NO_PIECE;
}

static gboolean has_history(const Scene *scene)
{
    return shogi_game_of(scene->to).length > 0;
}

static gboolean has_more_than_kings(const Scene *scene)
{
    ShogiPosition position = shogi_position_in_state(scene->to->state);
    return only_kings(&position).key != position.key;
}

static gboolean differs_from_opening(const Scene *scene)
{
    ShogiGame opening = shogi_opening_game();
    return memcmp(&opening, scene->to->state, sizeof opening) != 0;
}

const Tool shogi_tools[SHOGI_TOOLS + 1] = {
    [TOOL_FLIP] = {N_("Promote/Demote"), NULL, "p", .applies = can_flip},
    [TOOL_CHANGE_OWNER] = {N_("Change Owner"), NULL, "o", .applies = is_in_play},
    [TOOL_TO_HAND] = {N_("Put in Hand"), NULL, "h", .applies = can_go_to_hand},
    [TOOL_REMOVE] = {N_("Remove"), NULL, "Delete", .applies = is_in_play},
    [TOOL_PASS_TURN] = {N_("Side to Move"), NULL, "s", .applies = NULL},
    [TOOL_TAKE_BACK] = {N_("Take Back"), NULL, "BackSpace", .applies = has_history},
    [TOOL_CLEAR] = {N_("Clear"), NULL, "c", .applies = has_more_than_kings},
    [TOOL_OPENING] = {N_("Opening Position"), NULL, "i", .applies = differs_from_opening},
};
