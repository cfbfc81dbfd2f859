#include "puzzles/maze/maze.h"

#include "puzzles/maze/formats/reader.h"
#include "puzzles/maze/formats/writer.h"
#include "puzzles/maze/lesson.h"
#include "puzzles/maze/rules.h"
#include "puzzles/maze/solver/solvers.h"
#include "puzzles/maze/space.h"

#include <glib/gi18n.h>

static Position *create(const char *text, const Setting *settings, GError **error)
{
    return maze_import(NULL, text != NULL ? text : maze_examples[0].position, settings, NULL,
                       error);
}

static Position *read_position(const Position *current, const char *text, GError **error)
{
    return maze_import(current, text, NULL, NULL, error);
}

static char *format_state(const Position *position)
{
    const Terrain *terrain = maze_rules(position)->terrain;
    MazeCell cell = maze_cell_in(position->state);
    return g_strdup_printf("%u,%u", terrain_x(terrain, cell), terrain_y(terrain, cell));
}

static char *format_move(G_GNUC_UNUSED const Position *before, Move move)
{
    static const char *const names[MAZE_DIRECTIONS] = {"U", "R", "D", "L", "UR", "DR", "DL", "UL"};
    return g_strdup(names[move]);
}

const Puzzle maze_puzzle = {
    .id = "maze",
    .title = N_("Maze"),
    .rules = N_("Find the cheapest path from the start to a goal."),
    .options = (const PuzzleOption[]){{0}},
    .examples = maze_examples,
    .lesson = &maze_lesson,
    .create = create,
    .describe_move = format_move,
    .move_seconds = 0.15,
    .floods = TRUE,
    .moves_a_token = TRUE,
    .is_on_grid = TRUE,
    .has_irrational_costs = TRUE,
    .path = {.measure_space = maze_measure_space,
             .list_states = maze_list_states,
             .place_state = maze_place_state},
    .same_instance = maze_rules_equal,
    .clear_instance = maze_rules_clear,
    .notation = {.read = read_position,
                 .format = maze_format,
                 .format_board = maze_format_board,
                 .format_move = format_move,
                 .legend = N_("# is a wall, . costs 1 to enter, and a digit costs itself."),
                 .move_legend = N_("The direction of each step:"),
                 .format_state = format_state},
    .solvers = {.automatic = &maze_automatic, .own = maze_own_strategies},
};
