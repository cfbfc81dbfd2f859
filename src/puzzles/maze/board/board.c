#include "puzzles/maze/board/board.h"

#include "board/speech.h"
#include "puzzles/maze/board/editor.h"
#include "puzzles/maze/board/flood-painter.h"
#include "puzzles/maze/board/walking.h"
#include "puzzles/maze/maze.h"

#include <glib/gi18n.h>

#define MOST_GOALS_SPOKEN 3

static const Terrain *terrain_in(const Position *position)
{
    return maze_rules(position)->terrain;
}

static guint count_items(const Scene *scene)
{
    return terrain_in(scene->to)->width * terrain_in(scene->to)->height;
}

static Item item(const Scene *scene, ItemId id)
{
    MazeLayout layout = maze_layout(scene);
    return (Item){maze_cell_area(&layout, maze_item_cell(layout.terrain, id)), FALSE};
}

static void list_items(const Scene *scene, GArray *items)
{
    MazeLayout layout = maze_layout(scene);
    for (guint y = 0; y < layout.terrain->height; y++)
        for (guint x = 0; x < layout.terrain->width; x++)
            items_add(items, maze_area_at(&layout, x, y), FALSE);
}

static ItemId item_at(const Scene *scene, Point point)
{
    MazeLayout layout = maze_layout(scene);
    MazeOffset place = maze_place_at(&layout, point);
    return rect_contains(layout.frame, point) && maze_place_is_visible(&layout, place)
               ? place.y * (int)layout.terrain->width + place.x
               : NO_ITEM;
}

/* In Set Up a stroke begins on a marker or any cell, and in Play only on the figure. */
static ItemId stroke_item(const Scene *scene, Point point)
{
    MazeCell marker = maze_marker_at(scene, point);
    if (!scene->editing && marker != maze_cell_in(scene->to->state))
        return NO_ITEM;
    return marker != 0 ? maze_cell_item(terrain_in(scene->to), marker) : item_at(scene, point);
}

static char *describe_item(const Scene *scene, ItemId id)
{
    const MazeRules *rules = maze_rules(scene->to);
    MazeCell cell = maze_item_cell(rules->terrain, id);
    MazeOffset place = maze_item_place(rules->terrain, id);
    Ground ground = rules->terrain->cells[cell];
    g_autofree char *explored = maze_describe_flooded_cell(scene, cell);
    GString *words = g_string_new(NULL);

    speech_list(words, _("Cell %d,%d"), place.x, place.y);
    if (cell == maze_scene_start(scene))
        speech_list(words, "%s", C_("maze cell", "start"));
    if (maze_is_goal(rules, cell))
        speech_list(words, "%s", C_("maze cell", "goal"));
    if (ground == GROUND_WALL)
        speech_list(words, "%s", C_("maze cell", "wall"));
    else if (ground != GROUND_PLAIN)
        speech_list(words, C_("maze cell", "cost %u"), ground);
    if (explored != NULL)
        speech_list(words, "%s", explored);
    return g_string_free(words, FALSE);
}

static void describe_exits(const MazeRules *rules, MazeCell here, GString *speech)
{
    static const char *const ways[MAZE_DIRECTIONS] = {
        NC_("maze exit", "up"),        NC_("maze exit", "right"),    NC_("maze exit", "down"),
        NC_("maze exit", "left"),      NC_("maze exit", "up-right"), NC_("maze exit", "down-right"),
        NC_("maze exit", "down-left"), NC_("maze exit", "up-left"),
    };
    g_autoptr(GString) open = g_string_new(NULL);
    for (guint way = 0; way < rules->directions; way++)
        if (maze_exits(rules, here) >> way & 1)
            speech_list(open, "%s", g_dpgettext2(NULL, "maze exit", ways[way]));
    if (open->len > 0)
        speech_say(speech, _("Open: %s"), open->str);
    else
        speech_say(speech, "%s", _("No way is open"));
}

static void describe_position(const Scene *scene, GString *speech)
{
    const MazeRules *rules = maze_rules(scene->to);
    const Terrain *terrain = rules->terrain;
    MazeCell here = maze_cell_in(scene->to->state);

    speech_say(speech, _("At cell %u,%u"), terrain_x(terrain, here), terrain_y(terrain, here));
    describe_exits(rules, here, speech);
    if (rules->goal_count > MOST_GOALS_SPOKEN)
        speech_say(speech, _("Goals: %u"), rules->goal_count);
    for (guint i = 0; i < rules->goal_count && rules->goal_count <= MOST_GOALS_SPOKEN; i++)
        speech_say(speech, _("Goal at %u,%u"), terrain_x(terrain, rules->goals[i]),
                   terrain_y(terrain, rules->goals[i]));
    speech_say(speech, _("Columns: %u; rows: %u; walls: %u"), terrain->width, terrain->height,
               terrain->counts[GROUND_WALL]);
}

static Position *item_position(const Scene *scene, ItemId id)
{
    MazeCell cell = maze_item_cell(terrain_in(scene->to), id);
    return terrain_in(scene->to)->cells[cell] != GROUND_WALL ? position_with_state(scene->to, &cell)
                                                             : NULL;
}

static void interpret(const Scene *scene, const Input *input, Intent *intent)
{
    if (scene->editing)
        maze_interpret_edit(scene, input, intent);
    else
        maze_interpret_play(scene, input, intent);
}

const Board maze_board = {
    .puzzle = &maze_puzzle,
    .edit_prompt = N_("Drag to paint walls, or to move the start or a goal"),
    .play_prompt = N_("Walk to a flag with the arrow keys, or drag the figure"),
    .edit_help = N_("Drag to paint with the chosen tool. The keys 2 to 9 choose ground of that "
                    "cost. Drag the start or a goal to move it. Scroll to zoom, and drag with the "
                    "right button to pan."),
    .play_help = N_("Walk with the arrow keys, and diagonally with Q, E, Z and C. You can also "
                    "click a cell in a straight line, or drag the figure."),
    .move_seconds = 0.14,
    REQUIRED_BOARD_FUNCTIONS(maze),
    .edit_keys = N_("The arrow keys choose a cell. Enter paints it, and Shift with an arrow paints "
                    "a line. W chooses walls, E the eraser, and 2 to 9 costly ground. S places the "
                    "start, and G the goal."),
    .item_position = item_position,
    .shows_search = TRUE,
    .tools = maze_tools,
    .item_at = item_at,
    .zooms = TRUE,
    .count_items = count_items,
    .item = item,
    .stroke_item = stroke_item,
    .takes_diagonals = TRUE,
    .input_is_never_still = TRUE,
    .followed_point = maze_figure_centre,
    .zoom_area = maze_zoom_area,
    .finish_seconds = 0.9,
};
