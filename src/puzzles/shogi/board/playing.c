#include "puzzles/shogi/board/playing.h"

#include "board/game/game-status.h"
#include "puzzles/shogi/board/items.h"
#include "puzzles/shogi/rules/faults.h"

#include <glib/gi18n.h>

static void try_move(const ShogiPosition *position, ItemId from, ItemId to, Intent *intent)
{
    Move plain = shogi_move_of_items(from, to, FALSE);
    Move promoting = shogi_move_of_items(from, to, TRUE);
    gboolean may_stay = shogi_is_legal(position, plain);
    gboolean may_promote = item_is_square(from) && shogi_is_legal(position, promoting);

    if (may_stay && may_promote) {
        intent->selected = from;
        intent->picked = ITEM_BIT(to);
    } else if (may_stay || may_promote) {
        intent_play(intent, may_stay ? plain : promoting);
    } else {
        /* A pawn's move to the last rank is a promotion, so that is not what is wrong with it. */
        gboolean is_forced = item_is_square(from) &&
                             piece_type(position->squares[from]) == PIECE_PAWN &&
                             (last_rank(position->to_move) & square_bit((guint)to)) != 0;
        intent->selected = from;
        intent->at_fault = ITEM_BIT(to);
        intent->refusal = shogi_explain_illegal_move(position, is_forced ? promoting : plain);
    }
}

static void pick_up(const Scene *scene, const ShogiPosition *position, ItemId item, Intent *intent)
{
    if (shogi_may_pick_up(position, item)) {
        intent->selected = item == scene->input_state.selected ? NO_ITEM : item;
        if (intent->selected != NO_ITEM && shogi_destinations(position, item) == 0)
            intent->advice = shogi_in_check(position)
                                 ? _("The king is in check, and this piece cannot help")
                                 : _("This piece has no legal move");
    } else if (shogi_count_at(position, item) > 0) {
        intent_refuse(intent, ITEM_BIT(item), _("That is %s’s piece, and %s is to move"),
                      player_name(scene->to, other_player(position->to_move)),
                      player_name(scene->to, position->to_move));
    }
}

void shogi_interpret_play(const Scene *scene, const Input *input, Intent *intent)
{
    ShogiPosition position = shogi_position_in_state(scene->to->state);
    ItemId item = input->item, selected = scene->input_state.selected;
    PromotionChoice choice;

    intent->handled = input->kind == INPUT_DROP || input_is_click(input);
    if (!intent->handled)
        return;
    intent->picked = 0;
    intent->refusal = game_refusal(scene->to);
    if (intent->refusal != NULL)
        return;

    if (shogi_promotion_choice(scene, &choice)) {
        if (item == choice.promoting || item == choice.declining)
            intent_play(intent, shogi_move_of_items(choice.origin, choice.promoting,
                                                    item == choice.promoting));
    } else if (input->kind == INPUT_DROP) {
        if (item_is_square(input->target) && shogi_may_pick_up(&position, item))
            try_move(&position, item, input->target, intent);
    } else if (item_is_square(item) && shogi_may_pick_up(&position, selected) &&
               !shogi_may_pick_up(&position, item)) {
        try_move(&position, selected, item, intent);
    } else {
        pick_up(scene, &position, item, intent);
    }
    if (intent->picked != 0 && input->by_key)
        intent->advice = _("Choose whether to promote, or press Escape to cancel the move");
}
