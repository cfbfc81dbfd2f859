/* A* search: always expands the open node with the least f = g + h. A node is opened again when a
 * cheaper path to it turns up, so the heuristic need not be consistent. */
#include "search/node-store.h"
#include "search/priority-queue.h"
#include "search/strategy.h"
#include "search/successors.h"

#include <glib/gi18n.h>

typedef struct {
    const void *rules;
    const Heuristic *heuristic;
    NodeStore *nodes;
    Vector *costs; /* g, the cheapest known path to each node. */
    PriorityQueue *open;
} AStar;

static Cost *cost_of(const AStar *astar, StateId node)
{
    return vector_at(astar->costs, node);
}

static void reach(AStar *astar, const void *state, StateId parent, Move move, Cost g)
{
    StateId node = NO_STATE;
    if (node_store_add(astar->nodes, state, parent, move, &node)) {
        if (vector_push(astar->costs) == NULL)
            return;
    } else if (node != NO_STATE && g < *cost_of(astar, node)) {
        node_store_set_parent(astar->nodes, node, parent, move);
    } else {
        return;
    }
    *cost_of(astar, node) = g;
    Cost h = astar->heuristic->estimate(astar->rules, state);
    priority_queue_push(astar->open, (QueueEntry){.priority = g + h, .cost = g, .node = node});
}

static void run(const PathProblem *problem, const void *start, Search *search)
{
    AStar astar = {
        .rules = problem->space.rules,
        .heuristic = search->result.heuristic,
        .nodes = node_store_new(search, problem->space.state_size),
        .costs = vector_new(search, sizeof(Cost)),
        .open = priority_queue_new(search),
    };
    Successors *child = successors_new(search, &problem->space);
    QueueEntry best;

    reach(&astar, start, NO_STATE, 0, 0);
    while (priority_queue_pop(astar.open, &best)) {
        if (best.cost > *cost_of(&astar, best.node))
            continue; /* It was queued again, more cheaply. */
        search->depth = (guint64)best.priority;
        if (problem_is_goal(problem, node_store_state(astar.nodes, best.node))) {
            node_store_path(astar.nodes, best.node, search->result.moves);
            search_solved(search, astar.heuristic->admissible);
            return;
        }
        if (!search_expand(search))
            return;
        for (successors_start(child, node_store_state(astar.nodes, best.node));
             successors_next(child);)
            reach(&astar, child->state, best.node, child->move,
                  best.cost + problem_cost(problem, child->parent, child->move));
    }
    search_exhausted(search, node_store_size(astar.nodes));
}

const Strategy strategy_astar = {
    .id = "astar",
    .name = N_("A* search"),
    .summary = N_("Tries first the states that a heuristic finds most promising"),
    .informed = TRUE,
    .applies = problem_has_heuristic,
    .run = run,
};
