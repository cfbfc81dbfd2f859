/* Breadth-first search. Nodes are stored in the order they are found, so the store is also the
 * queue: every node after the one in hand is waiting. */
#include "search/node-store.h"
#include "search/strategy.h"
#include "search/successors.h"

#include <glib/gi18n.h>

static void run(const PathProblem *problem, const void *start, Search *search)
{
    NodeStore *nodes = node_store_new(search, problem->space.state_size);
    Successors *child = successors_new(search, &problem->space);
    StateId added = NO_STATE;
    StateId next_layer = 1;

    node_store_add(nodes, start, NO_STATE, 0, &added);
    for (StateId node = 0; node < node_store_size(nodes); node++) {
        if (node == next_layer) {
            search->depth++;
            next_layer = node_store_size(nodes);
        }
        if (problem_is_goal(problem, node_store_state(nodes, node))) {
            node_store_path(nodes, node, search->result.moves);
            search_solved(search, problem->cost == NULL);
            return;
        }
        if (!search_expand(search))
            return;
        successors_start(child, node_store_state(nodes, node));
        state_set_expect(nodes->states, child->states, child->count);
        while (successors_next(child))
            node_store_add(nodes, child->state, node, child->move, &added);
    }
    search_exhausted(search, node_store_size(nodes));
}

const Strategy strategy_bfs = {
    .id = "bfs",
    .name = N_("Breadth-first search"),
    .summary = N_("Tries the nearest states first and remembers them all"),
    .run = run,
};
