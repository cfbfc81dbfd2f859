#include "puzzles/shogi/board/items.h"

guint shogi_count_at(const ShogiPosition *position, ItemId item)
{
    if (item == NO_ITEM)
        return 0;
    if (item_is_square(item))
        return position->squares[item] != NO_PIECE;
    return item_is_in_box(item) ? PIECES_OF_A_TYPE - shogi_count_type(position, slot_type(item))
                                : position->hands[slot_holder(item)][slot_type(item)];
}

ShogiPiece shogi_piece_at(const ShogiPosition *position, ItemId item)
{
    if (shogi_count_at(position, item) == 0)
        return NO_PIECE;
    if (item_is_square(item))
        return position->squares[item];
    return piece_of(slot_holder(item) == HOLDER_GOTE ? PLAYER_MIN : PLAYER_MAX, slot_type(item));
}

gboolean shogi_may_pick_up(const ShogiPosition *position, ItemId item)
{
    ShogiPiece piece = shogi_piece_at(position, item);
    return piece != NO_PIECE && !item_is_in_box(item) && piece_owner(piece) == position->to_move;
}

ItemId shogi_origin_item(Player player, Move move)
{
    return move_is_drop(move) ? slot_item((Holder)player, move_dropped_type(move))
                              : (ItemId)move_from(move);
}

Move shogi_move_of_items(ItemId from, ItemId to, gboolean promotes)
{
    return move_between(item_is_square(from) ? (guint)from : hand_origin(slot_type(from)),
                        (guint)to, promotes);
}

Squares shogi_destinations(const ShogiPosition *position, ItemId item)
{
    ShogiMove moves[MOST_SHOGI_MOVES];
    guint count = shogi_list_moves(position, moves);
    Squares squares = 0;
    for (guint i = 0; i < count; i++)
        if (shogi_origin_item(position->to_move, moves[i]) == item)
            squares |= square_bit(move_to(moves[i]));
    return squares;
}

gboolean shogi_promotion_choice(const Scene *scene, PromotionChoice *choice)
{
    const InputState *input_state = &scene->input_state;
    Squares picked = (Squares)(input_state->picked & ALL_SQUARES);
    if (!scene_takes_moves(scene) || picked == 0 || !item_is_square(input_state->selected))
        return FALSE;
    ItemId to = (ItemId)squares_first(picked);
    *choice =
        (PromotionChoice){input_state->selected, to, square_file((guint)to) > 1 ? to + 1 : to - 1};
    return TRUE;
}

Move shogi_better_move(const Scene *scene, ItemId from, ItemId to)
{
    ShogiPosition position = shogi_position_in_state(scene->to->state);
    Move plain = shogi_move_of_items(from, to, FALSE),
         promoting = shogi_move_of_items(from, to, TRUE);
    const MoveValue *stays = move_values_lookup(scene->move_values, plain);
    const MoveValue *promotes = move_values_lookup(scene->move_values, promoting);

    if (stays == NULL || promotes == NULL)
        return promotes == NULL && shogi_is_legal(&position, plain) ? plain : promoting;
    Value gain = promotes->evaluation.value - stays->evaluation.value;
    return (position.to_move == PLAYER_MAX ? gain >= 0 : gain <= 0) ? promoting : plain;
}
