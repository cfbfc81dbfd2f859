#include "puzzles/maze/options.h"

#include "puzzle/text/text-scan.h"
#include "puzzles/maze/formats/ends.h"
#include "puzzles/maze/formats/writer.h"

#include <glib/gi18n.h>

gboolean maze_read_size(const char *value, guint *width, guint *height, GError **error)
{
    g_autofree char *plain = g_strstrip(text_input_normalise(value));
    g_auto(GStrv) sides = text_split("\\s*[xX×*]\\s*", plain);
    guint count = g_strv_length(sides);
    return ((count == 1 || count == 2) &&
            text_read_whole(sides[0], SMALLEST_MAZE, LARGEST_MAZE, width) &&
            text_read_whole(sides[count - 1], SMALLEST_MAZE, LARGEST_MAZE, height)) ||
           puzzle_refuse(error, _("--size takes WxH, each from %u to %u, not “%s”"), SMALLEST_MAZE,
                         LARGEST_MAZE, value);
}

static gboolean check_size(const Terrain *terrain, const char *value, GError **error)
{
    guint width = terrain->width, height = terrain->height;
    if (value != NULL && !maze_read_size(value, &width, &height, error))
        return FALSE;
    return (width == terrain->width && height == terrain->height) ||
           puzzle_refuse(error, _("The maze is %u×%u, but --size is %u×%u"), terrain->width,
                         terrain->height, width, height);
}

gboolean maze_apply_settings(MazeSetup *setup, const Setting *settings, GError **error)
{
    guint has_diagonals = setup->directions == MAZE_DIRECTIONS, generator = setup->generator;
    if (!option_read_setting(&maze_options[MAZE_OPTION_MOVES], settings, &has_diagonals, error) ||
        !option_read_setting(&maze_options[MAZE_OPTION_GENERATOR], settings, &generator, error))
        return FALSE;
    setup->directions = has_diagonals ? MAZE_DIRECTIONS : STRAIGHT_DIRECTIONS;
    setup->generator = generator;
    return check_size(setup->terrain, settings_lookup(settings, "size"), error);
}

static Position *with_setting(const Position *position, Setting setting, GError **error)
{
    MazeSetup setup = maze_setup_of(position);
    return maze_apply_settings(&setup, (Setting[]){setting, {0}}, error) ? maze_position_new(&setup)
                                                                         : NULL;
}

static char *get_size(const Position *position)
{
    const Terrain *terrain = maze_rules(position)->terrain;
    return g_strdup_printf("%ux%u", terrain->width, terrain->height);
}

/* An end that is cut off moves to the nearest cell, and clears any wall there. */
static MazeCell move_end(const Terrain *old, MazeCell cell, Terrain *resized)
{
    MazeCell moved = terrain_cell(resized, MIN(terrain_x(old, cell), resized->width - 1),
                                  MIN(terrain_y(old, cell), resized->height - 1));
    if (resized->cells[moved] == GROUND_WALL)
        terrain_set(resized, moved, GROUND_PLAIN);
    return moved;
}

/* The maze is cut, or extended with plain ground, at the right and the bottom. */
static Position *set_size(const Position *position, const char *value, GError **error)
{
    MazeSetup setup = maze_setup_of(position);
    const Terrain *old = setup.terrain;
    guint width = 0, height = 0;
    if (!maze_read_size(value, &width, &height, error))
        return NULL;

    g_autoptr(Terrain) terrain = terrain_new(width, height, GROUND_PLAIN);
    guint kept_width = MIN(width, old->width), kept_height = MIN(height, old->height);
    for (guint y = 0; y < kept_height; y++) {
        const Ground *row = &old->cells[terrain_cell(old, 0, y)];
        MazeCell first = terrain_cell(terrain, 0, y);
        for (guint x = 0; x < kept_width; x++)
            terrain_set(terrain, first + x, row[x]);
    }
    g_autoptr(GArray) goals = g_array_new(FALSE, FALSE, sizeof(MazeCell));
    for (guint i = 0; i < setup.goal_count; i++) {
        MazeCell goal = move_end(old, setup.goals[i], terrain);
        maze_add_end(terrain, MAZE_GOAL, terrain_x(terrain, goal), terrain_y(terrain, goal), goals,
                     NULL);
    }
    setup.start = move_end(old, setup.start, terrain);
    setup.terrain = terrain;
    setup.goals = &g_array_index(goals, MazeCell, 0);
    setup.goal_count = goals->len;
    return maze_position_new(&setup);
}

static char *get_moves(const Position *position)
{
    return g_strdup_printf("%u", maze_rules(position)->directions);
}

static Position *set_moves(const Position *position, const char *value, GError **error)
{
    return with_setting(position, (Setting){"moves", value}, error);
}

static Position *set_start(const Position *position, const char *value, GError **error)
{
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(MazeCell));
    return maze_read_ends(maze_rules(position)->terrain, MAZE_START, value, cells, error)
               ? position_with_state(position, cells->data)
               : NULL;
}

static Position *set_goals(const Position *position, const char *value, GError **error)
{
    MazeSetup setup = maze_setup_of(position);
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(MazeCell));
    if (!maze_read_ends(setup.terrain, MAZE_GOAL, value, cells, error))
        return NULL;
    setup.goals = &g_array_index(cells, MazeCell, 0);
    setup.goal_count = cells->len;
    return maze_position_new(&setup);
}

static char *get_generator(const Position *position)
{
    return option_format(&maze_options[MAZE_OPTION_GENERATOR], maze_rules(position)->generator);
}

static Position *set_generator(const Position *position, const char *value, GError **error)
{
    return with_setting(position, (Setting){"generator", value}, error);
}

static gboolean has_usual_generator(const Position *position)
{
    return maze_rules(position)->generator == GENERATE_MAZE;
}

static const OptionChoice move_choices[] = {
    {"4", N_("4 Directions")},
    {"8", N_("8 Directions")},
    {0},
};

static const OptionChoice generator_choices[] = {
    [GENERATE_MAZE] = {"maze", N_("Corridors")},
    [GENERATE_ROOMS] = {"rooms", N_("Rooms")},
    [GENERATE_ROCKS] = {"rocks", N_("Rocks")},
    {0},
};

static const OptionChoice wall_choices[] = {
    {"0", N_("0 Is a Wall")},
    {"1", N_("1 Is a Wall")},
    {0},
};

static const OptionChoice pair_choices[] = {
    [PAIRS_ROW_COLUMN] = {"row-column", N_("Pairs Are (Row, Column)")},
    [PAIRS_X_Y] = {"x-y", N_("Pairs Are (x, y)")},
    {0},
};

const PuzzleOption maze_options[] = {
    [MAZE_OPTION_SIZE] = {"size", N_("Size"), N_("The width and the height, in cells"), "WxH",
                          OPTION_SIZE, SMALLEST_MAZE, LARGEST_MAZE, .get = get_size,
                          .set = set_size, .is_left_out = option_is_in_text},
    [MAZE_OPTION_MOVES] = {"moves", N_("Movement"),
                           N_("Whether a step may be diagonal (4; 8 for a Moving AI map)"), "4|8",
                           OPTION_CHOICE, .choices = move_choices, .get = get_moves,
                           .set = set_moves, .is_left_out = option_is_in_text},
    [MAZE_OPTION_START] = {"start", N_("Start cell"),
                           N_("The cell to start from, counted from 0,0 at the top left"), "X,Y",
                           OPTION_TEXT, .get = maze_format_state, .get_custom = maze_format_state,
                           .set = set_start, .is_left_out = option_is_in_text},
    [MAZE_OPTION_GOAL] = {"goal", N_("Goal cells"), N_("The cell to reach, or any one of several"),
                          "X,Y", OPTION_TEXT, .get = maze_format_goals,
                          .get_custom = maze_format_goals, .set = set_goals,
                          .is_left_out = option_is_in_text},
    [MAZE_OPTION_GENERATOR] = {"generator", N_("Shuffle makes"),
                               N_("The kind of map that a shuffle makes (maze)"),
                               "maze|rooms|rocks", OPTION_CHOICE, .choices = generator_choices,
                               .get = get_generator, .set = set_generator,
                               .is_left_out = has_usual_generator},
    [MAZE_OPTION_WALL] = {"wall", N_("Wall digit"),
                          N_("The digit that is a wall in a grid of 0s and 1s (1)"), "0|1",
                          OPTION_CHOICE, .choices = wall_choices},
    [MAZE_OPTION_PAIRS] = {"pairs", N_("Pairs"),
                           N_("The order of a pair in brackets, as in start = (2, 0) (row-column)"),
                           "row-column|x-y", OPTION_CHOICE, .choices = pair_choices},
    {0},
};
