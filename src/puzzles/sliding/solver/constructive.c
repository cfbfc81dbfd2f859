/* Solves the way a person does: finish an outer row or column, leave it alone, and repeat until a
 * 3×2 corner is left. Each subgoal is a small A* search that tracks only the blank and the tiles
 * being placed. The last two tiles of a line go in together, as neither can be placed alone. On
 * larger boards, shortening.c then looks for a shorter solution through the same lines. */
#include "puzzles/sliding/heuristics.h"
#include "puzzles/sliding/solver/line-order.h"
#include "puzzles/sliding/solver/solvers.h"

#include <glib/gi18n.h>
#include <string.h>

enum { LAST_CELLS = 6, MOST_TRACKED = LAST_CELLS - 1 };
/* Solutions up to the 8-puzzle are not shortened, since their purpose is to show the method. */
enum { MOST_CELLS_UNSHORTENED = 9 };

/* A subgoal's state is the blank's cell, and then the cell of each tracked tile. */
typedef struct {
    const SlidingRules *rules;
    gboolean finished[GRID_MAX_CELLS]; /* By cell. */
    guint8 tracked[MOST_TRACKED];
    guint count;
} Subgoal;

static guint subgoal_moves(const void *data, const void *state, Move *moves)
{
    const Subgoal *subgoal = data;
    guint count = 0;
    for (Move move = 0; move < DIRECTIONS; move++) {
        guint cell = subgoal->rules->neighbour[*(const guint8 *)state][move];
        if (cell != NO_CELL && !subgoal->finished[cell])
            moves[count++] = move;
    }
    return count;
}

static void subgoal_apply(const void *data, const void *state, Move move, void *next)
{
    const Subgoal *subgoal = data;
    const guint8 *before = state;
    guint8 *after = next;
    after[0] = subgoal->rules->neighbour[before[0]][move];
    for (guint i = 1; i <= subgoal->count; i++)
        after[i] = before[i] == after[0] ? before[0] : before[i];
}

static Cost steps_from_goal(const void *data, const void *state)
{
    const Subgoal *subgoal = data;
    const guint8 *cells = state;
    guint steps = 0;
    for (guint i = 0; i < subgoal->count; i++)
        steps += subgoal->rules->distance[subgoal->tracked[i]][cells[i + 1]];
    return steps;
}

static gboolean subgoal_is_goal(const void *data, const void *state)
{
    return steps_from_goal(data, state) == 0;
}

/* The blank must reach a misplaced tile, and then needs three or more moves for each step. */
static Cost walk_and_push(const void *data, const void *state)
{
    const Subgoal *subgoal = data;
    const guint8 *cells = state;
    guint walk = 0;
    for (guint i = 0; i < subgoal->count; i++)
        if (cells[i + 1] != subgoal->rules->goal_cell[subgoal->tracked[i]])
            walk = MAX(walk, sliding_steps_between(subgoal->rules, cells[0], cells[i + 1]) - 1);
    return walk + 4 * steps_from_goal(data, state);
}

static const Heuristic line_heuristic = {.estimate = walk_and_push};
static const Heuristic corner_heuristic = {.estimate = steps_from_goal};

typedef struct {
    Subgoal subgoal;
    Search *search;
    Grid grid;
} Builder;

static void play(Builder *builder, Move move)
{
    guint blank = grid_find(&builder->grid, BLANK);
    grid_swap(&builder->grid, blank, builder->subgoal.rules->neighbour[blank][move]);

    sliding_path_append(builder->search->result.moves, move);
}

static void track(Builder *builder, guint cell)
{
    guint8 tile = builder->subgoal.rules->goal.tiles[cell];
    if (tile != BLANK)
        builder->subgoal.tracked[builder->subgoal.count++] = tile;
}

static void place_tracked(Builder *builder, const Heuristic *heuristic)
{
    Subgoal *subgoal = &builder->subgoal;
    Problem problem = {
        .space = {subgoal, subgoal->count + 1, DIRECTIONS, TRUE, subgoal_moves,
                  .apply = subgoal_apply},
        .is_goal = subgoal_is_goal,
        .default_heuristic = heuristic,
    };
    guint8 start[MOST_TRACKED + 1] = {(guint8)grid_find(&builder->grid, BLANK)};
    for (guint i = 0; i < subgoal->count; i++)
        start[i + 1] = (guint8)grid_find(&builder->grid, subgoal->tracked[i]);

    if (search_is_running(builder->search)) {
        g_autoptr(Search) part = search_new_subsearch(builder->search);
        strategy_run(&strategy_astar, &problem, start, part);
        search_end_subsearch(builder->search, part);
        for (guint i = 0; i < part->result.moves->len; i++)
            play(builder, g_array_index(part->result.moves, Move, i));
    }
    for (; subgoal->count > 0; subgoal->count--)
        subgoal->finished[subgoal->rules->goal_cell[subgoal->tracked[subgoal->count - 1]]] = TRUE;
}

static void place_line(Builder *builder, const guint8 *cells, guint count)
{
    for (guint i = 0; i < count; i++) {
        track(builder, cells[i]);
        if (i + 2 != count)
            place_tracked(builder, &line_heuristic);
    }
}

static void build(const SlidingRules *rules, const void *start, Search *search)
{
    Builder builder = {.subgoal.rules = rules, .search = search, .grid = rules->goal};
    LineOrder lines = line_order_new(rules);
    guint8 cells[GRID_MAX_SIDE];
    memcpy(builder.grid.tiles, start, rules->cells);

    while (line_order_extent(&lines, 0) * line_order_extent(&lines, 1) > LAST_CELLS)
        place_line(&builder, cells, line_order_next(&lines, cells));
    for (guint cell = 0; cell < rules->cells; cell++)
        if (!builder.subgoal.finished[cell])
            track(&builder, cell);
    place_tracked(&builder, &corner_heuristic);
}

static void run(const Problem *problem, const void *start, Search *search)
{
    const SlidingRules *rules = problem->space.rules;
    SearchResult *result = &search->result;
    guint estimate = (guint)heuristic_linear_conflict.estimate(rules, start);

    result->lower_bound = MAX(result->lower_bound, estimate);
    build(rules, start, search);
    if (search_is_running(search) && rules->cells > MOST_CELLS_UNSHORTENED &&
        result->moves->len > result->lower_bound)
        sliding_shorten(problem, start, search);
    search_solved(search, result->moves->len == result->lower_bound);
}

const Strategy sliding_constructive = {
    .id = "constructive",
    .name = N_("Row by row"),
    .summary = N_("Places the tiles as a person would; quick, but not shortest"),
    .always_solves = TRUE,
    .run = run,
};
