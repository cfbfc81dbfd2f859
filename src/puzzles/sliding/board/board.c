/* What clicks, drags and keys mean on the sliding puzzle. */
#include "puzzles/sliding/board/board.h"

#include "board/speech.h"
#include "puzzles/sliding/board/layout.h"
#include "puzzles/sliding/board/pictures.h"
#include "puzzles/sliding/sliding.h"

#include <glib/gi18n.h>

static void list_items(const Scene *scene, GArray *items)
{
    SlidingLayout layout = sliding_layout(scene);
    items_add_grid(items, tray_cells(&layout.board), TRUE);
    if (!scene->editing)
        for (guint cell = 0; cell < items->len; cell++)
            g_array_index(items, Item, cell).draggable = slide_from(scene->to, cell).length > 0;
}

static char *describe_cell(const Grid *grid, guint cell, gboolean in_goal)
{
    guint tile = grid->tiles[cell], row = cell / grid->width + 1, column = cell % grid->width + 1;
    g_autofree char *name =
        tile == BLANK ? g_strdup(_("Gap")) : g_strdup_printf(_("Tile %u"), tile);

    if (in_goal)
        return g_strdup_printf(_("%s in the goal, row %u, column %u"), name, row, column);
    return g_strdup_printf(_("%s, row %u, column %u"), name, row, column);
}

/* In Play the arrows act on the gap. */
static char *describe_item(const Scene *scene, ItemId item)
{
    Grid grid = sliding_grid(scene->to);
    return describe_cell(&grid, scene->editing ? (guint)item : sliding_blank(scene->to), FALSE);
}

static void describe_rows(const Grid *grid, GString *speech)
{
    for (guint row = 0; row < grid->height; row++) {
        g_autoptr(GString) tiles = g_string_new(NULL);
        for (guint column = 0; column < grid->width; column++) {
            guint tile = grid->tiles[row * grid->width + column];
            if (tile == BLANK)
                speech_list(tiles, "%s", _("gap"));
            else
                speech_list(tiles, "%u", tile);
        }
        speech_say(speech, _("Row %u: %s"), row + 1, tiles->str);
    }
}

static void describe_position(const Scene *scene, GString *speech)
{
    Grid grid = sliding_grid(scene->to);
    describe_rows(&grid, speech);
}

static void interpret_edit(const Scene *scene, const Input *input, gboolean in_goal, Intent *intent)
{
    ItemId other = input->kind == INPUT_DROP ? input->target : scene->input_state.selected;
    Grid start = sliding_grid(scene->to), goal = sliding_rules(scene->to)->goal;

    if (input->kind == INPUT_ARROW) {
        intent->handled = FALSE;
    } else if (other == NO_ITEM) {
        intent->selected = input->kind == INPUT_ACTIVATE ? input->item : NO_ITEM;
    } else if (other != input->item) {
        grid_swap(in_goal ? &goal : &start, (guint)input->item, (guint)other);
        intent->edit = sliding_position_new(&start, &goal);
    }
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

/* A click slides the tile. So does a drag, if it has taken the tile past halfway. */
static void interpret_pointer(const Scene *scene, guint cell, Intent *intent)
{
    Slide line = slide_from(scene->to, cell);
    double pitch = sliding_layout(scene).board.pitch;

    if (cell == sliding_blank(scene->to))
        return;
    if (line.length == 0)
        intent_refuse(intent, 0, _("Tile %u is not in line with the gap"), scene->to->state[cell]);
    else if (scene->input_state.dragged == NO_ITEM ||
             slide_travel(line, scene->input_state.drag, pitch) >= pitch / 2)
        slide(scene->to, line.move, cell, intent);
}

static void interpret(const Scene *scene, const Input *input, Intent *intent)
{
    if (scene->editing)
        interpret_edit(scene, input, FALSE, intent);
    else if (input->kind == INPUT_ARROW)
        interpret_arrow(scene->to, input, intent);
    else if (!input->by_key) /* Play shows no focus for Enter to act on. */
        interpret_pointer(scene, (guint)input->item, intent);
}

static Point picture_size(const Scene *scene)
{
    SlidingLayout layout = sliding_layout(scene);
    return tray_picture_size(&layout.board);
}

/* The goal, as a board of its own */

static void list_goal_items(const Scene *scene, GArray *items)
{
    Tray tray = tray_filling(scene);
    items_add_grid(items, tray_cells(&tray), TRUE);
}

static char *describe_goal_item(const Scene *scene, ItemId item)
{
    return describe_cell(&sliding_rules(scene->to)->goal, (guint)item, TRUE);
}

static void describe_goal(const Scene *scene, GString *speech)
{
    speech_say(speech, "%s", _("Goal"));
    describe_rows(&sliding_rules(scene->to)->goal, speech);
}

static void interpret_goal(const Scene *scene, const Input *input, Intent *intent)
{
    interpret_edit(scene, input, TRUE, intent);
}

static Point goal_picture_size(const Scene *scene)
{
    Tray tray = tray_filling(scene);
    return tray_picture_size(&tray);
}

static const char edit_help[] = N_("Drag a tile onto another, or click two, to swap them. Arrow "
                                   "keys and Enter do the same.");

static const Board goal_board = {
    .puzzle = &sliding_puzzle,
    .edit_help = edit_help,
    .draw = sliding_draw_goal,
    .list_items = list_goal_items,
    .describe_item = describe_goal_item,
    .describe_position = describe_goal,
    .interpret = interpret_goal,
    .thumbnail = sliding_goal_size,
    .pictures = sliding_pictures,
    .picture_size = goal_picture_size,
};

const Board sliding_board = {
    .puzzle = &sliding_puzzle,
    .edit_prompt = N_("Drag a tile onto another to swap them"),
    .play_prompt = N_("Drag or click a tile in line with the gap"),
    .edit_help = edit_help,
    .play_help = N_("Drag or click a tile in line with the gap, or use the arrow keys. With Shift, "
                    "an arrow slides the whole row."),
    .move_seconds = 0.16,
    .finish_seconds = 0.9,
    .goal_board = &goal_board,
    .goal_option = "goal",
    .pictures = sliding_pictures,
    .picture_size = picture_size,
    REQUIRED_BOARD_FUNCTIONS(sliding),
};
