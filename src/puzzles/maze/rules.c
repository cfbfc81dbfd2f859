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
    return rules->goals[maze_goal_up_to(rules, cell)] == cell;
}

static gboolean is_goal(const void *rules, const void *state)
{
    return maze_is_goal(rules, maze_cell_in(state));
}

static inline Cost cost_of_step(Ground ground, Move move)
{
#define TIMES_EACH_GROUND(x)                                                                       \
    {                                                                                              \
        0, (x), 2 * (x), 3 * (x), 4 * (x), 5 * (x), 6 * (x), 7 * (x), 8 * (x), 9 * (x)             \
    }
    static const Cost costs[2][COSTLIEST_GROUND + 1] = {TIMES_EACH_GROUND(1.0),
                                                        TIMES_EACH_GROUND(G_SQRT2)};
    return costs[move >= STRAIGHT_DIRECTIONS][ground];
}

static Cost cost(const void *data, const void *state, Move move)
{
    const MazeRules *rules = data;
    return cost_of_step(rules->terrain->cells[maze_cell_in(state) + rules->steps[move]], move);
}

/* A backward move undoes a move into the cell that it leaves. */
static Cost backward_cost(const void *rules, const void *state, Move move)
{
    return cost_of_step(((const MazeRules *)rules)->terrain->cells[maze_cell_in(state)], move);
}

/* Writes every move, and counts only the legal ones, as a branch would often be mispredicted. */
G_ALWAYS_INLINE static inline guint expand(const MazeRules *rules, guint directions, MazeCell cell,
                                           Move *restrict moves, MazeCell *restrict children,
                                           Cost *restrict costs)
{
    const Ground *cells = rules->terrain->cells;
    guint open[MAZE_DIRECTIONS];
    gsize count = 0;
#pragma GCC unroll 8
    for (Move move = 0; move < directions; move++) {
        MazeCell next = cell + rules->steps[move];
        open[move] = cells[next] != GROUND_WALL;
        if (move >= STRAIGHT_DIRECTIONS)
            open[move] &= open[move % STRAIGHT_DIRECTIONS] & open[(move + 1) % STRAIGHT_DIRECTIONS];
        moves[count] = move;
        children[count] = next;
        costs[count] = cost_of_step(cells[next], move);
        count += open[move];
    }
    return (guint)count;
}

static guint expand_straight(const void *rules, const void *state, Move *moves, void *children,
                             Cost *costs)
{
    return expand(rules, STRAIGHT_DIRECTIONS, maze_cell_in(state), moves, children, costs);
}

G_NO_INLINE static guint expand_with_diagonals(const void *rules, const void *state, Move *moves,
                                               void *children, Cost *costs)
{
    return expand(rules, MAZE_DIRECTIONS, maze_cell_in(state), moves, children, costs);
}

static inline gboolean is_amid_plain_ground(const Terrain *terrain, MazeCell cell)
{
    static const Ground plain[3] = {GROUND_PLAIN, GROUND_PLAIN, GROUND_PLAIN};
    const Ground *left = &terrain->cells[cell - 1];
    return memcmp(left - terrain->stride, plain, sizeof plain) == 0 &&
           memcmp(left, plain, sizeof plain) == 0 &&
           memcmp(left + terrain->stride, plain, sizeof plain) == 0;
}

/* Most cells of most maps have nothing but plain ground around them. */
static guint expand_all(const void *data, const void *state, Move *restrict moves,
                        void *restrict children, Cost *restrict costs)
{
    const MazeRules *rules = data;
    MazeCell cell = maze_cell_in(state);
    if (!is_amid_plain_ground(rules->terrain, cell))
        return expand_with_diagonals(rules, state, moves, children, costs);
#pragma GCC unroll 8
    for (Move move = 0; move < MAZE_DIRECTIONS; move++) {
        moves[move] = move;
        ((MazeCell *)children)[move] = cell + rules->steps[move];
        costs[move] = cost_of_step(GROUND_PLAIN, move);
    }
    return MAZE_DIRECTIONS;
}

static void define_problem(MazeRules *rules)
{
    Ground uniform = terrain_uniform_cost(rules->terrain);
    gboolean straight = rules->directions == STRAIGHT_DIRECTIONS;
    gboolean weighted = !straight || uniform != GROUND_PLAIN;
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
        .cost = weighted ? cost : NULL,
        .equal_costs = straight && uniform != 0,
        .heuristics = maze_heuristics(rules->directions),
        .default_heuristic = maze_default_heuristic(rules->directions),
        .goal = rules->goal_count == 1 ? rules->goals : NULL,
        .backward = &rules->backward,
        .favours_astar = TRUE,
        .expand = straight ? expand_straight : expand_all,
    };
    rules->backward = *problem;
    rules->backward.cost = weighted ? backward_cost : NULL;
    rules->backward.expand = NULL;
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
    rules->row_factor = ((guint64)1 << ROW_SHIFT) / setup->terrain->stride + 1;
    rules->goal_places = g_new(MazeOffset, rules->goal_count);
    for (guint i = 0; i < rules->goal_count; i++)
        rules->goal_places[i] = maze_place(rules, rules->goals[i]);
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
    g_free(rules->goal_places);
}
