#include "puzzles/maze/maze.h"

#include "puzzle/text/text-input.h"
#include "puzzles/maze/formats/abbreviation.h"
#include "puzzles/maze/formats/moving-ai.h"
#include "puzzles/maze/formats/reader.h"
#include "puzzles/maze/formats/writer.h"
#include "puzzles/maze/lesson.h"
#include "puzzles/maze/options.h"
#include "puzzles/maze/shuffle.h"
#include "puzzles/maze/solver/solvers.h"
#include "puzzles/maze/words.h"

#include <glib/gi18n.h>

#define USUAL_SEED 1

/* Gives the first example if it has the size that is asked for, or else a fixed shuffle. */
static char *usual_text(const Setting *settings, GError **error)
{
    g_autoptr(Position) example = maze_import(NULL, maze_examples->position, NULL, NULL, NULL);
    const Terrain *terrain = maze_rules(example)->terrain;
    const char *size = settings_lookup(settings, "size");
    guint width = terrain->width, height = terrain->height, generator = GENERATE_MAZE;

    if ((size != NULL && !maze_read_size(size, &width, &height, error)) ||
        !option_read_setting(&maze_options[MAZE_OPTION_GENERATOR], settings, &generator, error))
        return NULL;
    if (width == terrain->width && height == terrain->height)
        return g_strdup(maze_examples->position);
    g_autoptr(GRand) random = g_rand_new_with_seed(USUAL_SEED);
    MazeSetup setup = {.directions = STRAIGHT_DIRECTIONS, .generator = generator};
    g_autoptr(Position) generated = maze_generate(setup, width, height, random);
    return maze_format(generated);
}

static Position *import(const Position *current, const char *text, const Setting *settings,
                        GCancellable *cancellable, GError **error)
{
    g_autofree char *usual = text == NULL ? usual_text(settings, error) : NULL;
    if (text == NULL && usual == NULL)
        return NULL;
    return maze_import(current, text != NULL ? text : usual, settings, cancellable, error);
}

static Position *create(const char *text, const Setting *settings, GError **error)
{
    return import(NULL, text, settings, NULL, error);
}

static Position *read_position(const Position *current, const char *text, GError **error)
{
    return import(current, text, NULL, NULL, error);
}

static SpaceSize measure_space(const Position *position)
{
    const Terrain *terrain = maze_rules(position)->terrain;
    return (SpaceSize){.all = terrain->width * terrain->height - terrain->counts[GROUND_WALL]};
}

static void list_states(const Position *position, GArray *safe, G_GNUC_UNUSED GArray *unsafe)
{
    const Terrain *terrain = maze_rules(position)->terrain;
    for (MazeCell cell = 0; cell < terrain_end(terrain); cell++)
        if (terrain->cells[cell] != GROUND_WALL)
            g_array_append_val(safe, cell);
}

static gboolean place_state(const Position *position, Place *place)
{
    const Terrain *terrain = maze_rules(position)->terrain;
    MazeCell cell = maze_cell_in(position->state);
    *place = (Place){terrain_x(terrain, cell), terrain_y(terrain, cell)};
    return TRUE;
}

const Puzzle maze_puzzle = {
    .id = "maze",
    .title = N_("Maze"),
    .rules = N_("Find the cheapest path from the start to a goal."),
    .options = maze_options,
    .examples = maze_examples,
    .lesson = &maze_lesson,
    .create = create,
    .describe_move = maze_describe_move,
    .move_seconds = 0.15,
    .floods = TRUE,
    .moves_a_token = TRUE,
    .is_on_grid = TRUE,
    .same_instance = maze_rules_equal,
    .clear_instance = maze_rules_clear,
    .shuffle = maze_shuffle,
    .describe_rules = maze_describe_rules,
    .describe_terms = maze_describe_terms,
    .notation = {.read = read_position,
                 .format = maze_format,
                 .format_board = maze_format_board,
                 .format_move = maze_format_move,
                 .legend = N_("# is a wall, . costs 1 to enter, and a digit costs itself."),
                 .move_legend = N_("The direction of each step:"),
                 .format_state = maze_format_state,
                 .recognises = maze_recognises},
    .import = {.is_slow = text_input_is_long, .read = import},
    .large = {.text_limit = MAZE_TEXT_LIMIT,
              .measure = maze_measure,
              .abbreviate = maze_abbreviate},
    .scenarios = {.read = moving_ai_read_scenario, .is_heading = moving_ai_is_version},
    .solvers = {.automatic = &maze_automatic, .own = maze_own_strategies},
    .path = {.measure_space = measure_space,
             .list_states = list_states,
             .place_state = place_state,
             .shares_board = mazes_have_one_size},
};
