#include "puzzles/sliding/rules.h"

#include "puzzles/sliding/heuristics.h"
#include "puzzles/sliding/sliding.h"

#include <string.h>

static guint list_moves(const void *data, const void *state, Move *moves)
{
    const SlidingRules *rules = data;
    guint blank = ((const guint8 *)state)[rules->cells];
    guint count = 0;
    for (Move move = 0; move < DIRECTIONS; move++) {
        moves[count] = move;
        count += rules->neighbour[blank][move] != NO_CELL;
    }
    return count;
}

static void apply(const void *data, const void *state, Move move, void *next)
{
    const SlidingRules *rules = data;
    const guint8 *before = state;
    guint8 *after = next;
    guint8 blank = before[rules->cells];
    guint8 target = rules->neighbour[blank][move];

    memcpy(after, before, rules->cells);
    after[blank] = before[target];
    after[target] = BLANK;
    after[rules->cells] = target;
}

static gboolean is_goal(const void *data, const void *state)
{
    const SlidingRules *rules = data;
    return ((const guint8 *)state)[rules->cells] == rules->goal_cell[BLANK] &&
           memcmp(state, rules->goal.tiles, rules->cells) == 0;
}

static void map_cells(SlidingRules *rules)
{
    guint width = rules->goal.width;
    for (guint cell = 0; cell < rules->cells; cell++) {
        guint8 *neighbour = rules->neighbour[cell];
        rules->row[cell] = (guint8)(cell / width);
        rules->column[cell] = (guint8)(cell % width);
        rules->goal_cell[rules->goal.tiles[cell]] = (guint8)cell;
        neighbour[BLANK_UP] = (guint8)(cell >= width ? cell - width : NO_CELL);
        neighbour[BLANK_DOWN] = (guint8)(cell + width < rules->cells ? cell + width : NO_CELL);
        neighbour[BLANK_LEFT] = (guint8)(cell % width > 0 ? cell - 1 : NO_CELL);
        neighbour[BLANK_RIGHT] = (guint8)(cell % width + 1 < width ? cell + 1 : NO_CELL);
    }
    /* The blank's distances stay 0: counting it would overestimate. */
    for (guint tile = 1; tile < rules->cells; tile++)
        for (guint cell = 0; cell < rules->cells; cell++)
            rules->distance[tile][cell] =
                (guint8)sliding_steps_between(rules, cell, rules->goal_cell[tile]);
}

static void encode(const Grid *grid, guint8 *state)
{
    memcpy(state, grid->tiles, grid_cells(grid));
    state[grid_cells(grid)] = (guint8)grid_find(grid, BLANK);
}

Position *sliding_position_new(const Grid *start, const Grid *goal)
{
    SlidingRules *rules = instance_new(&sliding_puzzle, sizeof(SlidingRules));
    g_autoptr(Instance) instance = &rules->instance;
    guint8 state[GRID_MAX_CELLS + 1];

    g_assert(grid_same_size(start, goal));
    rules->goal = *goal;
    rules->cells = grid_cells(goal);
    map_cells(rules);
    encode(goal, rules->goal_state);
    instance->problem = (Problem){
        .space =
            {
                .rules = rules,
                .state_size = rules->cells + 1,
                .max_moves = DIRECTIONS,
                .reversible = TRUE,
                .moves = list_moves,
                .apply = apply,
            },
        .is_goal = is_goal,
        .heuristics = sliding_heuristics,
        .default_heuristic = &heuristic_manhattan,
        .goal = rules->goal_state,
        .vast = TRUE,
    };
    encode(start, state);
    return position_new(instance, state);
}

Grid sliding_grid(const Position *position)
{
    Grid grid = sliding_rules(position)->goal;
    memcpy(grid.tiles, position->state, grid_cells(&grid));
    return grid;
}
