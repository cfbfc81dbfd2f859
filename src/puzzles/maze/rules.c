#include "puzzles/maze/rules.h"

#include "puzzles/maze/heuristics.h"
#include "puzzles/maze/maze.h"

#include <stdlib.h>

const MazeOffset maze_offsets[MAZE_DIRECTIONS] = {
    [GO_UP] = {0, -1},        [GO_RIGHT] = {1, 0},     [GO_DOWN] = {0, 1},
    [GO_LEFT] = {-1, 0},      [GO_UP_RIGHT] = {1, -1}, [GO_DOWN_RIGHT] = {1, 1},
    [GO_DOWN_LEFT] = {-1, 1}, [GO_UP_LEFT] = {-1, -1},
};

guint maze_exits(const MazeRules *rules, MazeCell cell)
{
    const Ground *here = &rules->terrain->cells[cell];
    guint open = 0;
    for (guint direction = 0; direction < rules->directions; direction++)
        open |= (guint)(here[rules->steps[direction]] != GROUND_WALL) << direction;
    /* Each diagonal lies between a straight direction and the next one clockwise. */
    guint straight = open & 15, next = straight >> 1 | (straight & 1) << 3;
    return straight | (open & (straight & next) << STRAIGHT_DIRECTIONS);
}

static guint list_moves(const void *rules, const void *state, Move *moves)
{
    guint count = 0;
    for (guint exits = maze_exits(rules, maze_cell_in(state)); exits != 0; exits &= exits - 1)
        moves[count++] = (Move)__builtin_ctz(exits);
    return count;
}

static void apply(const void *rules, const void *state, Move move, void *next)
{
    MazeCell cell = maze_cell_in(state) + ((const MazeRules *)rules)->steps[move];
    memcpy(next, &cell, sizeof cell);
}

static int compare_cells(const void *a, const void *b)
{
    return (maze_cell_in(a) > maze_cell_in(b)) - (maze_cell_in(a) < maze_cell_in(b));
}

gboolean maze_is_goal(const MazeRules *rules, MazeCell cell)
{
    return bsearch(&cell, rules->goals, rules->goal_count, sizeof cell, compare_cells) != NULL;
}

static gboolean is_goal(const void *rules, const void *state)
{
    return maze_is_goal(rules, maze_cell_in(state));
}

static Cost cost_of_entering(const MazeRules *rules, MazeCell cell, Move move)
{
    return rules->terrain->cells[cell] * (move < STRAIGHT_DIRECTIONS ? 1 : G_SQRT2);
}

static Cost cost(const void *data, const void *state, Move move)
{
    const MazeRules *rules = data;
    return cost_of_entering(rules, maze_cell_in(state) + rules->steps[move], move);
}

/* A backward move undoes a move into the cell that it leaves. */
static Cost backward_cost(const void *rules, const void *state, Move move)
{
    return cost_of_entering(rules, maze_cell_in(state), move);
}

static void define_problem(MazeRules *rules)
{
    Ground uniform = terrain_uniform_cost(rules->terrain);
    gboolean equal_costs = uniform != 0 && rules->directions == STRAIGHT_DIRECTIONS;
    Problem *problem = &rules->instance.problem;

    *problem = (Problem){
        .space = {.rules = rules,
                  .state_size = sizeof(MazeCell),
                  .max_moves = rules->directions,
                  .reversible = uniform != 0,
                  .moves = list_moves,
                  .apply = apply,
                  .index_size = terrain_end(rules->terrain)},
        .is_goal = is_goal,
        .cost = cost,
        .equal_costs = equal_costs,
        .heuristics = maze_heuristics(rules->directions),
        .default_heuristic = maze_default_heuristic(rules->directions),
        .goal = rules->goal_count == 1 ? rules->goals : NULL,
        .backward = &rules->backward,
        .favours_astar = TRUE,
    };
    rules->backward = *problem;
    rules->backward.cost = backward_cost;
}

Position *maze_position_new(const MazeSetup *setup)
{
    MazeRules *rules = instance_new(&maze_puzzle, sizeof(MazeRules));
    g_autoptr(Instance) instance = &rules->instance;

    rules->terrain = terrain_ref(setup->terrain);
    rules->directions = setup->directions;
    rules->generator = setup->generator;
    rules->goals = g_memdup2(setup->goals, setup->goal_count * sizeof(MazeCell));
    rules->goal_count = setup->goal_count;
    qsort(rules->goals, rules->goal_count, sizeof(MazeCell), compare_cells);
    for (guint move = 0; move < MAZE_DIRECTIONS; move++)
        rules->steps[move] =
            maze_offsets[move].y * (int)setup->terrain->stride + maze_offsets[move].x;
    define_problem(rules);
    return position_new(instance, &setup->start);
}

MazeSetup maze_setup_of(const Position *position)
{
    const MazeRules *rules = maze_rules(position);
    return (MazeSetup){rules->terrain, rules->directions, maze_cell_in(position->state),
                       rules->goals,   rules->goal_count, rules->generator};
}

gboolean maze_rules_equal(const Instance *a, const Instance *b)
{
    const MazeRules *one = (const MazeRules *)a, *other = (const MazeRules *)b;
    return one->directions == other->directions && one->goal_count == other->goal_count &&
           memcmp(one->goals, other->goals, one->goal_count * sizeof(MazeCell)) == 0 &&
           one->generator == other->generator && terrain_equal(one->terrain, other->terrain);
}

void maze_rules_clear(Instance *instance)
{
    MazeRules *rules = (MazeRules *)instance;
    terrain_unref(rules->terrain);
    g_free(rules->goals);
}
