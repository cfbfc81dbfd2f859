#include "puzzles/sliding/sliding.h"

#include "puzzles/sliding/rules.h"
#include "puzzles/sliding/shuffle.h"
#include "puzzles/sliding/solvability.h"
#include "puzzles/sliding/solver/patterns/pdb-cache.h"
#include "puzzles/sliding/solver/solvers.h"

#include <glib/gi18n.h>
#include <string.h>

static const Setting blank_first[] = {{"goal", "blank-first"}, {0}};

static const Example examples[] = {
    {N_("Classroom 8-Puzzle"), "5 3 6/8 7 1/2 0 4", blank_first, NULL},
    {N_("Classroom 8-Puzzle, Layer by Layer"), "5 3 6/8 7 1/2 0 4", blank_first, "frontier"},
    {N_("Hardest 8-Puzzle"), "8 6 7/2 5 4/3 0 1", NULL, NULL},
    {N_("5-Puzzle"), "4 5 0/1 2 3", NULL, NULL},
    {N_("15-Puzzle"), "8 5 9 7/15 13 6 10/0 3 14 1/2 12 4 11", NULL, NULL},
    {N_("Impossible 14-15 Swap"), "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0", NULL, NULL},
    {0},
};

static gboolean same_instance(const Instance *a, const Instance *b)
{
    return grid_equal(&((const SlidingRules *)a)->goal, &((const SlidingRules *)b)->goal);
}

static char *format(const Position *position)
{
    Grid grid = sliding_grid(position);
    return grid_format(&grid);
}

static char *format_board(const Position *position)
{
    Grid grid = sliding_grid(position);
    return grid_format_table(&grid);
}

/* The words describe the tile, which goes the opposite way to the blank. */
static char *describe_move(const Position *before, Move move)
{
    guint tile = before->state[sliding_rules(before)->neighbour[sliding_blank(before)][move]];
    switch (move) {
    case BLANK_UP:
        return g_strdup_printf(_("Tile %u down"), tile);
    case BLANK_DOWN:
        return g_strdup_printf(_("Tile %u up"), tile);
    case BLANK_LEFT:
        return g_strdup_printf(_("Tile %u right"), tile);
    default:
        return g_strdup_printf(_("Tile %u left"), tile);
    }
}

static char *format_move(G_GNUC_UNUSED const Position *before, Move move)
{
    return g_strndup(&"UDLR"[move], 1);
}

/* Parity splits the arrangements into two halves, with no move between them. */
static SpaceSize measure_space(const Position *position)
{
    double arrangements = 1;
    for (guint cells = 2; cells <= sliding_rules(position)->cells; cells++)
        arrangements *= cells;
    return (SpaceSize){.all = arrangements, .reachable = arrangements / 2};
}

/* Each number, read in the factorial base, says where to insert each tile among the earlier ones.
 */
static void list_states(const Position *position, GArray *safe, G_GNUC_UNUSED GArray *unsafe)
{
    const SlidingRules *rules = sliding_rules(position);
    guint count = (guint)measure_space(position).all;
    for (guint number = 0; number < count; number++) {
        Grid grid = rules->goal;
        for (guint tile = 0, rest = number; tile < rules->cells; tile++, rest /= tile) {
            guint cell = rest % (tile + 1);
            memmove(&grid.tiles[cell + 1], &grid.tiles[cell], tile - cell);
            grid.tiles[cell] = (guint8)tile;
        }
        g_autoptr(Position) arranged = sliding_position_new(&grid, &rules->goal);
        g_array_append_vals(safe, arranged->state, 1);
    }
}

static const Strategy *const own_strategies[] = {&sliding_patterns, &sliding_constructive, NULL};

static gboolean is_anytime(const Position *position)
{
    return sliding_rules(position)->cells > MOST_CELLS_PROVED;
}

const Puzzle sliding_puzzle = {
    .id = "sliding",
    .title = N_("Sliding Puzzle"),
    .rules = N_("Slide tiles into the gap until the board matches the goal."),
    .options = sliding_options,
    .examples = examples,
    .lesson = &sliding_lesson,
    .create = sliding_create,
    .same_instance = same_instance,
    .describe_move = describe_move,
    .move_seconds = 0.4,
    .shuffle = sliding_shuffle,
    .difficulty = {sliding_greatest_distance, sliding_shuffle_to},
    .diagnose = sliding_diagnose,
    .describe_terms = sliding_describe_goal,
    .notation = {.read = sliding_read,
                 .format = format,
                 .format_board = format_board,
                 .format_move = format_move,
                 .legend = N_("Rows from the top, with / between them and 0 for the gap."),
                 .move_legend = N_("Where the blank goes (Up, Down, Left, Right):"),
                 .drops_example_options = TRUE},
    .solvers = {.automatic = &sliding_automatic,
                .own = own_strategies,
                .is_anytime = is_anytime,
                .clear_tables = pdb_cache_clear},
    .path = {.goal = position_goal,
             .describe_goal = sliding_describe_goal,
             .measure_space = measure_space,
             .list_states = list_states},
};
