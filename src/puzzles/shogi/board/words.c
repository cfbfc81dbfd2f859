#include "puzzles/shogi/board/words.h"

#include "board/game/game-status.h"
#include "board/game/move-value-label.h"
#include "board/speech.h"
#include "puzzles/shogi/board/items.h"
#include "puzzles/shogi/board/panel.h"
#include "puzzles/shogi/notation/ending.h"
#include "puzzles/shogi/notation/words.h"

#include <glib/gi18n.h>

static char *describe_slot(const Scene *scene, const ShogiPosition *position, ItemId item)
{
    const char *type = shogi_type_name(slot_type(item));
    guint count = shogi_count_at(position, item);
    if (item_is_in_box(item))
        /* Translators: "Box of unused pieces, pawn: 2". */
        return g_strdup_printf(_("Box of unused pieces, %s: %u"), type, count);
    /* Translators: "Sente’s hand, pawn: 2". */
    return g_strdup_printf(_("%s’s hand, %s: %u"),
                           player_name(scene->to, (Player)slot_holder(item)), type, count);
}

static char *describe_square(const Scene *scene, const ShogiPosition *position, guint square)
{
    ShogiPiece piece = position->squares[square];
    g_autofree char *name = shogi_square_name(square);
    if (piece == NO_PIECE)
        return g_strdup_printf(C_("shogi square", "%s, empty"), name);
    /* Translators: "5e, Sente’s king". */
    return g_strdup_printf(_("%s, %s’s %s"), name, player_name(scene->to, piece_owner(piece)),
                           shogi_type_name(piece_type(piece)));
}

char *shogi_describe_item(const Scene *scene, ItemId item)
{
    ShogiPosition position = shogi_position_in_state(scene->to->state);
    ItemId selected = scene->input_state.selected;
    PromotionChoice choice;

    item = MAX(item, 0);
    if (!item_is_square(item))
        return describe_slot(scene, &position, item);
    if (shogi_promotion_choice(scene, &choice) &&
        (item == choice.promoting || item == choice.declining)) {
        gboolean promotes = item == choice.promoting;
        return describe_with_value(scene,
                                   shogi_move_of_items(choice.origin, choice.promoting, promotes),
                                   promotes ? _("Promote") : _("Do not promote"));
    }
    g_autofree char *words = describe_square(scene, &position, (guint)item);
    if ((scene->editing && !scene->shows_values) ||
        (shogi_destinations(&position, selected) & square_bit((guint)item)) == 0)
        return g_steal_pointer(&words);
    /* Translators: it follows the words for a square that the selected piece can go to. */
    g_autofree char *legal = g_strdup_printf(_("%s, a legal move"), words);
    return describe_with_value(scene, shogi_better_move(scene, selected, item), legal);
}

static void describe_side(const Scene *scene, Player player, GString *speech)
{
    ShogiPosition position = shogi_position_in_state(scene->to->state);
    g_autoptr(GString) board = g_string_new(NULL);
    g_autoptr(GString) hand = g_string_new(NULL);

    for (Squares squares = position.owned[player]; squares != 0;) {
        guint square = squares_take(&squares);
        g_autofree char *name = shogi_square_name(square);
        /* Translators: "king on 5e". */
        speech_list(board, C_("shogi piece", "%s on %s"),
                    shogi_type_name(piece_type(position.squares[square])), name);
    }
    for (PieceType type = PIECE_GOLD; type >= PIECE_PAWN; type--)
        for (guint i = 0; i < position.hands[player][type]; i++)
            speech_list(hand, "%s", shogi_type_name(type));
    speech_say(speech, _("%s: %s"), player_name(scene->to, player), board->str);
    if (hand->len > 0)
        speech_say(speech, _("In hand: %s"), hand->str);
}

void shogi_describe_position(const Scene *scene, GString *speech)
{
    g_autofree char *remark = scene->is_neutral ? NULL : shogi_remark(scene->to);
    if (remark != NULL)
        speech_say(speech, "%s", remark);
    for (Player player = PLAYER_MAX; player <= PLAYER_MIN; player++)
        describe_side(scene, player, speech);
    speech_take(speech, game_status_text(scene->to));
    if (scene->shows_values) {
        ShogiPosition position = shogi_position_in_state(scene->to->state);
        shogi_describe_panel(scene, shogi_piece_at(&position, scene->input_state.selected), speech);
    }
}

char *shogi_remark(const Position *position)
{
    ShogiGame game = shogi_game_of(position);
    gboolean in_check = shogi_in_check(&game.position);

    if (game_is_illegal(position))
        return NULL;
    if (game.ending != ENDING_NONE)
        return shogi_explain_ending(position);
    if (game.occurrences == 1)
        return in_check ? g_strdup(C_("shogi", "Check")) : NULL;
    return g_strdup_printf(in_check ? _("Check. Same position %u times; 4 ends the game")
                                    : _("Same position %u times; at 4, Sente loses"),
                           game.occurrences);
}
