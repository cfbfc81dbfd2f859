/* What clicks, drags and keys mean on the Tic-tac-toe board. */
#include "puzzles/tictactoe/board/board.h"

#include "board/game/game-status.h"
#include "board/game/move-value-label.h"
#include "board/speech.h"
#include "puzzles/tictactoe/board/layout.h"
#include "puzzles/tictactoe/tictactoe.h"

#include <glib/gi18n.h>

static void list_items(const Scene *scene, GArray *items)
{
    Player owner;
    items_add_grid(items, tictactoe_squares(tictactoe_layout(scene).field), FALSE);
    for (guint square = 0; square < NOUGHTS_SQUARES && scene->editing; square++)
        g_array_index(items, Item, square).draggable =
            noughts_owner(noughts_of(scene->to), square, &owner);
}

static gboolean has_marks(const Scene *scene)
{
    Noughts noughts = noughts_of(scene->to);
    return (noughts.marks[PLAYER_MAX] | noughts.marks[PLAYER_MIN]) != 0;
}

static char *describe_item(const Scene *scene, ItemId item)
{
    guint square = (guint)MAX(item, 0);
    Player owner;
    if (noughts_owner(noughts_of(scene->to), square, &owner))
        return g_strdup_printf(_("%s in the %s"), player_name(scene->to, owner),
                               tictactoe_square_name(square));
    /* Translators: "The top left is empty". */
    g_autofree char *words = g_strdup_printf(_("The %s is empty"), tictactoe_square_name(square));
    return describe_with_value(scene, square, words);
}

static void describe_position(const Scene *scene, GString *speech)
{
    Noughts noughts = noughts_of(scene->to);

    if (!has_marks(scene))
        speech_say(speech, _("The board is empty"));
    for (Player player = PLAYER_MAX; player <= PLAYER_MIN; player++) {
        g_autoptr(GString) squares = g_string_new(NULL);
        for (guint square = 0; square < NOUGHTS_SQUARES; square++)
            if (noughts.marks[player] & square_bit(square))
                speech_list(squares, "%s", tictactoe_square_name(square));
        if (squares->len > 0)
            speech_say(speech, _("%s: %s"), player_name(scene->to, player), squares->str);
    }
    speech_take(speech, game_status_text(scene->to));
}

static void play(const Position *position, guint square, Intent *intent)
{
    Player owner;
    intent->refusal = game_refusal(position);
    if (intent->refusal != NULL)
        return;
    if (noughts_owner(noughts_of(position), square, &owner))
        /* Translators: "X has already taken the top left". */
        intent_refuse(intent, ITEM_BIT(square), _("%s has already taken the %s"),
                      player_name(position, owner), tictactoe_square_name(square));
    else
        intent_play(intent, square);
}

static Noughts without(Noughts noughts, guint square)
{
    noughts.marks[PLAYER_MAX] &= ~square_bit(square);
    noughts.marks[PLAYER_MIN] &= ~square_bit(square);
    return noughts;
}

/* A square cycles from empty to the mark that is due, to the other mark, and back to empty. */
static Noughts cycled(const Position *position, guint square)
{
    Noughts noughts = noughts_of(position);
    Noughts rest = without(noughts, square);
    Player due = noughts_due(position, rest), owner;
    if (!noughts_owner(noughts, square, &owner))
        rest.marks[due] |= square_bit(square);
    else if (owner == due)
        rest.marks[other_player(due)] |= square_bit(square);
    return rest;
}

/* A dropped mark swaps with whatever is on the target. Dropped off the board, it is removed. */
static Noughts dropped(Noughts noughts, guint square, ItemId target)
{
    if (target == NO_ITEM)
        return without(noughts, square);
    Squares both = square_bit(square) | square_bit((guint)target);
    for (Player player = PLAYER_MAX; player <= PLAYER_MIN; player++)
        if (__builtin_popcount(noughts.marks[player] & both) == 1)
            noughts.marks[player] ^= both;
    return noughts;
}

static void interpret(const Scene *scene, const Input *input, Intent *intent)
{
    Noughts noughts = noughts_of(scene->to);
    if (input->kind == INPUT_TOOL)
        noughts = (Noughts){0};
    else if (input->kind == INPUT_DROP && scene->editing)
        noughts = dropped(noughts, (guint)input->item, input->target);
    else if (!input_is_click(input))
        intent->handled = FALSE;
    else if (scene->editing)
        noughts = cycled(scene->to, (guint)input->item);
    else
        play(scene->to, (guint)input->item, intent);
    intent_edit(intent, scene, noughts_position_edited(scene->to, noughts));
}

static const Tool tools[] = {{N_("Clear"), "user-trash-symbolic", "c", .applies = has_marks}, {0}};

const Board tictactoe_board = {
    .puzzle = &tictactoe_puzzle,
    .edit_prompt = N_("Click a square to put a mark there"),
    .play_prompt = N_("Click an empty square to mark it"),
    .edit_help = N_("Click a square for the next mark, again for the other and again to clear it, "
                    "or drag a mark. Arrow keys and Enter do the same."),
    .play_help = N_("Click an empty square to mark it. Arrow keys and Enter do the same."),
    .move_seconds = 0.4,
    REQUIRED_BOARD_FUNCTIONS(tictactoe),
    .shows_values = TRUE,
    .tools = tools,
};
