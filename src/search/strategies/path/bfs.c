/* Breadth-first search. Nodes are stored in the order they are found, so the store is also the
 * queue: every node after the current one is waiting. */
#include "search/store/node-store.h"
#include "search/strategy.h"
#include "search/successors.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct {
    const Problem *problem;
    Search *search;
    NodeStore *nodes;
    Successors *child;
    gboolean exhaustive;
    StateId goal;     /* The first goal that was found, or NO_STATE. */
    gboolean cut_off; /* The depth limit hid a state. */
} Bfs;

/* Returns TRUE if the search is over. */
static inline gboolean test_for_goal(Bfs *bfs, StateId node)
{
    if (bfs->goal != NO_STATE || node == NO_STATE ||
        !problem_is_goal(bfs->problem, node_store_state(bfs->nodes, node)))
        return FALSE;
    bfs->goal = node;
    TRACE(bfs->search, step, STEP_GOAL, node);
    return !bfs->exhaustive;
}

static void cut_off(Bfs *bfs, StateId node)
{
    TRACE(bfs->search, step, STEP_CUT_OFF, node);
    if (!bfs->cut_off)
        successors_start(bfs->child, node_store_state(bfs->nodes, node));
    for (guint i = 0; !bfs->cut_off && i < bfs->child->count; i++)
        bfs->cut_off =
            node_store_classify(bfs->nodes, successors_peek(bfs->child, i), node) == STEP_GENERATE;
}

/* Returns TRUE if the search is over. */
static gboolean visit(Bfs *bfs, StateId node)
{
    Search *search = bfs->search;
    Successors *child = bfs->child;
    gboolean early = search->options.goal_test == TEST_ON_GENERATION;

    if (((!early || node == 0) && test_for_goal(bfs, node)) || !search_expand(search))
        return TRUE;
    TRACE(search, step, STEP_EXPAND, node);
    if (options_stop_at_depth(&search->options, search->depth)) {
        cut_off(bfs, node);
        return FALSE;
    }

    successors_start_in_queue(child, bfs->nodes->states, node);
    while (successors_next(child)) {
        StateId added = NO_STATE;
        StepKind outcome = node_store_add(bfs->nodes, child->state, successors_hash(child), node,
                                          child->move, &added);
        TRACE(search, child, outcome, node, added, child->state, child->move,
              (Cost)search->depth + 1);
        if (early && outcome == STEP_GENERATE && test_for_goal(bfs, added))
            return TRUE;
    }
    return FALSE;
}

/* Returns TRUE if the queue ran out. */
static gboolean visit_layers(Bfs *bfs)
{
    Search *search = bfs->search;
    for (StateId node = 0; node < node_store_size(bfs->nodes); search->depth++) {
        StateId layer_end = node_store_size(bfs->nodes);
        if (bfs->exhaustive && search_is_running(search))
            g_array_append_val(search->result.layers, (guint64){layer_end - node});
        for (; node < layer_end; node++)
            if (visit(bfs, node))
                return FALSE;
    }
    return TRUE;
}

static void run(const Problem *problem, const void *start, Search *search)
{
    Bfs bfs = {
        .problem = problem,
        .search = search,
        .nodes = node_store_new(search, &problem->space, search_repeats(search)),
        .child = successors_new(search, &problem->space),
        .exhaustive = search->result.strategy->exhaustive,
        .goal = NO_STATE,
    };

    bfs.nodes->states->key_size -= problem->space.past_size;
    search->depth = 0;
    node_store_add_root(bfs.nodes, start);
    TRACE(search, start, start, INFINITY);
    if (visit_layers(&bfs)) {
        if (bfs.cut_off)
            search_hit_limit(search, LIMIT_DEPTH);
        if (search_is_running(search))
            search->result.reachable = node_store_distinct(bfs.nodes);
    }
    if (bfs.goal != NO_STATE) {
        node_store_path(bfs.nodes, bfs.goal, search->result.moves);
        search_solved(search, problem_has_equal_costs(problem));
    }
    search_unsolvable(search);
}

const Strategy strategy_bfs = {
    .id = "bfs",
    .name = N_("Breadth-first search"),
    .summary = N_("Tries the nearest states first and remembers them all"),
    .seeks_shortest = TRUE,
    .supported_options = SUPPORTS_REPEATS | SUPPORTS_ORDER | SUPPORTS_GOAL_TEST | SUPPORTS_DEPTH,
    .pseudocode = &pseudocode_bfs,
    .run = run,
};

const Strategy strategy_explore_with_table = {
    .id = "bfs",
    .name = N_("Breadth-first search"),
    .exhaustive = TRUE,
    .seeks_shortest = TRUE,
    .supported_options = SUPPORTS_ORDER | SUPPORTS_DEPTH,
    .pseudocode = &pseudocode_bfs,
    .run = run,
};
