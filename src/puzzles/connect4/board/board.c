/* What clicks and keys mean on the Connect Four board. */
#include "puzzles/connect4/board/board.h"

#include "board/game/game-status.h"
#include "board/game/move-value-label.h"
#include "board/speech.h"
#include "puzzles/connect4/board/layout.h"
#include "puzzles/connect4/connect4.h"

#include <glib/gi18n.h>

enum { TOOL_TAKE_BACK, TOOL_CLEAR };

/* A column's item is the cell above the rack, which the latest disc never covers. */
static void list_items(const Scene *scene, GArray *items)
{
    RackLayout layout = connect4_layout(scene);
    for (guint column = 0; column < FOUR_COLUMNS; column++)
        items_add(items, rack_cell(&layout, column, WAITING_ROW), FALSE);
    if (offers_latest_disc(scene)) {
        Rack rack = rack_of(scene->to);
        Hole latest = rack_latest(&rack);
        items_add(items, rack_cell(&layout, latest.column, latest.row), FALSE);
    }
}

static char *describe_column(const Position *position, guint column)
{
    Rack rack = rack_of(position);
    g_autoptr(GString) discs = g_string_new(NULL);

    for (guint row = 0; row < rack_height(&rack, column); row++)
        speech_list(discs, "%s",
                    player_name(position, rack.discs[PLAYER_MAX] & four_cell(column, row)
                                              ? PLAYER_MAX
                                              : PLAYER_MIN));
    if (discs->len == 0)
        return g_strdup_printf(_("Column %u is empty"), column + 1);
    return g_strdup_printf(_("Column %u, from the bottom: %s"), column + 1, discs->str);
}

static char *describe_item(const Scene *scene, ItemId item)
{
    Rack rack = rack_of(scene->to);
    if (item == LATEST_DISC && offers_latest_disc(scene))
        return g_strdup_printf(_("The latest disc: %s in column %u"),
                               player_name(scene->to, other_player(rack_to_move(&rack))),
                               rack_latest(&rack).column + 1);
    guint column = (guint)CLAMP(item, 0, FOUR_COLUMNS - 1);
    g_autofree char *words = describe_column(scene->to, column);
    return describe_with_value(scene, column, words);
}

static void describe_position(const Scene *scene, GString *speech)
{
    Rack rack = rack_of(scene->to);

    if ((rack.discs[PLAYER_MAX] | rack.discs[PLAYER_MIN]) == 0)
        speech_say(speech, _("The board is empty"));
    for (guint column = 0; column < FOUR_COLUMNS; column++)
        if (rack_height(&rack, column) > 0)
            speech_take(speech, describe_column(scene->to, column));
    speech_take(speech, game_status_text(scene->to));
}

static void drop(const Scene *scene, guint column, Intent *intent)
{
    Rack rack = rack_of(scene->to);
    intent->refusal = game_refusal(scene->to);
    if (intent->refusal != NULL)
        return;
    if (rack_height(&rack, column) == FOUR_ROWS)
        intent_refuse(intent, ITEM_BIT(column), _("Column %u is full"), column + 1);
    else if (scene->editing)
        intent->edit = position_after_any(scene->to, column);
    else
        intent_play(intent, column);
}

/* The focus goes to the column, where Enter would put the disc back. */
static void take_back(const Scene *scene, Intent *intent)
{
    Rack rack = rack_of(scene->to);
    if (!offers_latest_disc(scene))
        return;
    intent->selected = (ItemId)rack_latest(&rack).column;
    rack_take_back(&rack);
    intent->edit = position_with_state(scene->to, &rack);
}

static void interpret(const Scene *scene, const Input *input, Intent *intent)
{
    gboolean on_column = input->item != NO_ITEM && input->item < FOUR_COLUMNS;
    gboolean down = input->kind == INPUT_ARROW && input->dy > 0;
    gboolean up = input->kind == INPUT_ARROW && input->dy < 0;

    if (input->kind == INPUT_TOOL && input->tool == TOOL_CLEAR)
        intent->edit = position_with_state(scene->to, &(Rack){0});
    else if (on_column && (down || input_is_click(input)))
        drop(scene, (guint)input->item, intent);
    else if (input->kind == INPUT_TOOL || up || input_is_click(input))
        take_back(scene, intent);
    else
        intent->handled = FALSE;
}

static const Tool tools[] = {
    [TOOL_TAKE_BACK] = {N_("Take Back"), NULL, "BackSpace", .applies = offers_latest_disc},
    [TOOL_CLEAR] = {N_("Clear"), "user-trash-symbolic", "c", .applies = offers_latest_disc},
    {0},
};

const Board connect4_board = {
    .puzzle = &connect4_puzzle,
    .edit_prompt = N_("Click a column to drop the next disc"),
    .play_prompt = N_("Click a column to drop a disc"),
    .edit_help = N_("Click a column to drop the next disc, and the latest disc to take it back. "
                    "Left and Right choose, Down drops and Up takes back."),
    .play_help = N_("Click a column to drop a disc. Left and Right choose, and Down or Enter "
                    "drops."),
    .move_seconds = 0.55,
    REQUIRED_BOARD_FUNCTIONS(connect4),
    .shows_values = TRUE,
    .tools = tools,
    .item_at = connect4_item_at,
};
