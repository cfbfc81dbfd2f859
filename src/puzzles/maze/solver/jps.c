/* Jump point search (Harabor and Grastien): A* over a problem whose moves are jumps. */
#include "puzzles/maze/solver/jps-steps.h"
#include "puzzles/maze/solver/jump.h"
#include "puzzles/maze/solver/pruning.h"
#include "puzzles/maze/solver/solvers.h"
#include "search/strategies/path/best-first.h"

#include <glib/gi18n.h>

/* The jumps from the node that is being expanded. They depend on its parent as well as its state,
 * so they are found before the expansion, and serve as the rules of the problem. A move is still a
 * direction, as there is at most one jump in each. */
typedef struct {
    const MazeRules *rules;
    BitGrid *grid;
    guint lengths[MAZE_DIRECTIONS]; /* 0 where there is no jump. */
} Expansion;

static void find_jumps(Expansion *expansion, MazeCell parent, MazeCell cell)
{
    const MazeRules *rules = expansion->rules;
    guint unpruned =
        unpruned_directions(rules->directions, direction_between(rules->terrain, parent, cell),
                            open_neighbours(rules, cell));
    for (guint direction = 0; direction < rules->directions; direction++) {
        Jump jump = {JUMP_BLOCKED, 0};
        if ((unpruned >> direction & 1) != 0)
            jump = jump_from(rules, expansion->grid, cell, direction);
        expansion->lengths[direction] = jump.end != JUMP_BLOCKED ? jump.length : 0;
    }
}

static guint list_jumps(const void *data, G_GNUC_UNUSED const void *state, Move *moves)
{
    const Expansion *expansion = data;
    guint count = 0;
    for (guint direction = 0; direction < expansion->rules->directions; direction++)
        if (expansion->lengths[direction] > 0)
            moves[count++] = direction;
    return count;
}

static void apply_jump(const void *data, const void *state, Move move, void *next)
{
    const Expansion *expansion = data;
    MazeCell cell =
        cell_after(expansion->rules, maze_cell_in(state), move, expansion->lengths[move]);
    memcpy(next, &cell, sizeof cell);
}

static Cost jump_cost(const void *data, const void *state, Move move)
{
    const Expansion *expansion = data;
    return expansion->lengths[move] *
           problem_cost(&expansion->rules->instance.problem, state, move);
}

static MazeCell cell_of(const BestFirst *frontier, StateId node)
{
    return maze_cell_in(node_store_state(frontier->nodes, node));
}

static void write_steps(const Terrain *terrain, const BestFirst *frontier, StateId node,
                        GArray *moves)
{
    for (StateId parent; (parent = node_store_parent(frontier->nodes, node)) != NO_STATE;
         node = parent) {
        MazeCell from = cell_of(frontier, parent), to = cell_of(frontier, node);
        Move move = direction_between(terrain, from, to);
        for (guint left = steps_between(terrain, from, to); left > 0; left--)
            g_array_append_val(moves, move);
    }
    Move *steps = (void *)moves->data;
    for (guint i = 0; i < moves->len / 2; i++) {
        Move held = steps[i];
        steps[i] = steps[moves->len - 1 - i];
        steps[moves->len - 1 - i] = held;
    }
}

static void run(const Problem *problem, const void *start, Search *search)
{
    const MazeRules *rules = problem->space.rules;
    g_autoptr(BitGrid) grid = bit_grid_of(rules->terrain);
    Expansion expansion = {rules, grid, {0}};
    Problem jumping = {.space = {.rules = &expansion,
                                 .state_size = sizeof(MazeCell),
                                 .max_moves = rules->directions,
                                 .moves = list_jumps,
                                 .apply = apply_jump},
                       .cost = jump_cost};
    BestFirstConfig config = best_first_config(search, &jumping, RANK_BY_G_PLUS_H);
    config.heuristic_data = rules;
    BestFirst *frontier = best_first_new(search, config, start);
    if (grid == NULL)
        search_hit_limit(search, LIMIT_SYSTEM_MEMORY);

    /* One expansion may scan the whole map, so it polls before each. */
    for (const QueueEntry *best; search_poll(search) && (best = best_first_peek(frontier));) {
        MazeCell cell = cell_of(frontier, best->node);
        if (maze_is_goal(rules, cell)) {
            TRACE(search, step, STEP_GOAL, best_first_key(frontier, best->node));
            write_steps(rules->terrain, frontier, best->node, search->result.moves);
            search_solved(search,
                          heuristic_finds_cheapest(search->result.heuristic, &search->options));
        } else {
            StateId parent = node_store_parent(frontier->nodes, best->node);
            find_jumps(&expansion, parent != NO_STATE ? cell_of(frontier, parent) : cell, cell);
            best_first_expand(frontier);
        }
    }
    search_unsolvable(search);
}

gboolean maze_has_uniform_costs(const Problem *problem)
{
    const MazeRules *rules = problem->space.rules;
    return terrain_uniform_cost(rules->terrain) != 0;
}

/* It always reopens a node, as a cheaper path may arrive from a side that prunes less. */
const Strategy maze_jps = {
    .id = "jps",
    .name = N_("Jump point search"),
    .summary = N_("A* that jumps in straight lines to the cells where a path may have to turn"),
    .informed = TRUE,
    .weighs_costs = TRUE,
    .seeks_shortest = TRUE,
    .supported_options = SUPPORTS_TIES | SUPPORTS_H_WEIGHT,
    .usual_ties = TIES_DEEPER,
    .pseudocode = &pseudocode_jps,
    .applies = maze_has_uniform_costs,
    .requirement = N_("Jump point search needs every open cell to cost the same, but this maze has "
                      "ground of different costs"),
    .run = run,
};
