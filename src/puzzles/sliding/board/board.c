/* What clicks, drags and keys mean on the sliding puzzle. */
#include "puzzles/sliding/board/board.h"

#include "board/speech.h"
#include "puzzles/sliding/board/layout.h"
#include "puzzles/sliding/sliding.h"

#include <glib/gi18n.h>

static void list_items(const Scene *scene, GArray *items)
{
    SlidingLayout layout = sliding_layout(scene);
    items_add_grid(items, tray_cells(&layout.board), scene->editing);
    if (scene->editing)
        items_add_grid(items, tray_cells(&layout.goal), TRUE);
}

static gboolean is_in_goal(const Scene *scene, ItemId item)
{
    return item >= (ItemId)sliding_rules(scene->to)->cells;
}

static char *describe_item(const Scene *scene, ItemId item)
{
    const SlidingRules *rules = sliding_rules(scene->to);
    if (!scene->editing) /* The arrows act on the gap. */
        item = (ItemId)sliding_blank(scene->to);
    guint cell = (guint)item % rules->cells;
    guint tile = is_in_goal(scene, item) ? rules->goal.tiles[cell] : scene->to->state[cell];
    guint row = rules->row[cell] + 1, column = rules->column[cell] + 1;
    g_autofree char *name =
        tile == BLANK ? g_strdup(_("Gap")) : g_strdup_printf(_("Tile %u"), tile);

    if (is_in_goal(scene, item))
        return g_strdup_printf(_("%s in the goal, row %u, column %u"), name, row, column);
    return g_strdup_printf(_("%s, row %u, column %u"), name, row, column);
}

static void describe_position(const Scene *scene, GString *speech)
{
    const SlidingRules *rules = sliding_rules(scene->to);
    for (guint row = 0; row < rules->goal.height; row++) {
        g_autoptr(GString) tiles = g_string_new(NULL);
        for (guint column = 0; column < rules->goal.width; column++) {
            guint tile = scene->to->state[row * rules->goal.width + column];
            if (tile == BLANK)
                speech_list(tiles, "%s", _("gap"));
            else
                speech_list(tiles, "%u", tile);
        }
        speech_say(speech, _("Row %u: %s"), row + 1, tiles->str);
    }
}

static Position *swapped(const Scene *scene, ItemId item, ItemId other)
{
    const SlidingRules *rules = sliding_rules(scene->to);
    Grid start = sliding_grid(scene->to);
    Grid goal = rules->goal;
    grid_swap(is_in_goal(scene, item) ? &goal : &start, (guint)item % rules->cells,
              (guint)other % rules->cells);
    return sliding_position_new(&start, &goal);
}

static void interpret_edit(const Scene *scene, const Input *input, Intent *intent)
{
    ItemId other = input->kind == INPUT_DROP ? input->target : scene->input_state.selected;
    if (input->kind == INPUT_ARROW)
        intent->handled = FALSE;
    else if (other == NO_ITEM || is_in_goal(scene, other) != is_in_goal(scene, input->item))
        intent->selected = input->kind == INPUT_ACTIVATE ? input->item : NO_ITEM;
    else if (other != input->item)
        intent->edit = swapped(scene, input->item, other);
}

/* Moves the blank one way until it is on `last` or at the edge. */
static void slide(const Position *position, Move move, guint last, Intent *intent)
{
    const SlidingRules *rules = sliding_rules(position);
    for (guint cell = sliding_blank(position);
         cell != last && rules->neighbour[cell][move] != NO_CELL;
         cell = rules->neighbour[cell][move])
        intent_play(intent, move);
}

/* An arrow points in the direction that the tile goes. */
static void interpret_arrow(const Position *position, const Input *input, Intent *intent)
{
    Move move = input->dy != 0 ? (input->dy > 0 ? BLANK_UP : BLANK_DOWN)
                               : (input->dx > 0 ? BLANK_LEFT : BLANK_RIGHT);
    guint next = sliding_rules(position)->neighbour[sliding_blank(position)][move];
    if (next == NO_CELL)
        intent_refuse(intent, 0, _("No tile can slide that way"));
    else
        slide(position, move, input->far ? NO_CELL : next, intent);
}

static void interpret_click(const Position *position, guint cell, Intent *intent)
{
    const SlidingRules *rules = sliding_rules(position);
    guint blank = sliding_blank(position);
    if (cell == blank)
        return;
    if (rules->row[cell] == rules->row[blank])
        slide(position, cell < blank ? BLANK_LEFT : BLANK_RIGHT, cell, intent);
    else if (rules->column[cell] == rules->column[blank])
        slide(position, cell < blank ? BLANK_UP : BLANK_DOWN, cell, intent);
    else
        intent_refuse(intent, 0, _("Tile %u is not in line with the gap"), position->state[cell]);
}

static void interpret(const Scene *scene, const Input *input, Intent *intent)
{
    if (scene->editing)
        interpret_edit(scene, input, intent);
    else if (input->kind == INPUT_ARROW)
        interpret_arrow(scene->to, input, intent);
    else if (!input->by_key) /* Play shows no focus for Enter to act on. */
        interpret_click(scene->to, (guint)input->item, intent);
}

const Board sliding_board = {
    .puzzle = &sliding_puzzle,
    .edit_prompt = N_("Drag a tile onto another to swap them"),
    .play_prompt = N_("Drag or click a tile in line with the gap"),
    .edit_help = N_("Drag a tile onto another, or click two, to swap them, here or in the goal. "
                    "Arrow keys and Enter do the same."),
    .play_help =
        N_("Click a tile in line with the gap, or use the arrow keys. With Shift, an arrow "
           "slides the whole row."),
    .move_seconds = 0.16,
    REQUIRED_BOARD_FUNCTIONS(sliding),
};
