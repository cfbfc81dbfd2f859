/* Frontier search: breadth-first, holding only three layers.
 *
 * With the older layers gone there are no parents to follow, so the path is recovered by halving:
 * sweeps from its two ends meet at a middle state, and each half is recovered in the same way.
 * Those sweeps are at most half as deep as the first. */
#include "search/strategies/path/sweep.h"
#include "search/strategy.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct {
    const Problem *problem;
    Search *search;
    Sweep *forward;
    Sweep *backward;
    Successors *child;
    void *goal; /* The nearest goal state, once `found` is set. */
    guint goal_depth;
    gboolean found;
    guint64 reached; /* The states in all the finished layers. */
} Frontier;

/* Returns a copy of the middle state of a shortest path, or NULL if the search must end. */
static void *find_middle(Frontier *frontier, const void *from, const void *to, guint distance)
{
    void *middle = NULL;
    sweep_to_depth(frontier->forward, from, distance / 2);
    sweep_to_depth(frontier->backward, to, distance - distance / 2);
    if (!search_is_running(frontier->search))
        return NULL;

    const StateSet *layer = frontier->forward->current;
    for (StateId id = 0; middle == NULL && id < state_set_size(layer); id++)
        if (sweep_holds(frontier->backward, state_set_at(layer, id)))
            middle = g_memdup2(state_set_at(layer, id), frontier->problem->space.state_size);
    g_assert(middle != NULL);
    sweep_release(frontier->forward);
    sweep_release(frontier->backward);
    return middle;
}

static void recover_path(Frontier *frontier, const void *from, const void *to, guint distance)
{
    if (distance == 1)
        g_array_append_val(
            frontier->search->result.moves,
            (Move){successors_move_between(frontier->child, frontier->problem, from, to)});
    if (distance <= 1 || !search_is_running(frontier->search))
        return;

    g_autofree void *middle = find_middle(frontier, from, to, distance);
    if (middle != NULL) {
        recover_path(frontier, from, middle, distance / 2);
        recover_path(frontier, middle, to, distance - distance / 2);
    }
}

static void record_layer(Frontier *frontier)
{
    const StateSet *layer = frontier->forward->current;
    GArray *layers = frontier->search->result.layers;
    guint64 size = state_set_size(layer);

    if (!search_is_running(frontier->search))
        return;
    if (layers->len > 0)
        TRACE(frontier->search, step, STEP_NEXT_LAYER, frontier->forward->first_key);
    for (StateId id = 0; !frontier->found && id < size; id++) {
        if (id % STATES_PER_POLL == 0 && !search_poll(frontier->search))
            return;
        if (problem_is_goal(frontier->problem, state_set_at(layer, id))) {
            memcpy(frontier->goal, state_set_at(layer, id), frontier->problem->space.state_size);
            frontier->goal_depth = layers->len;
            frontier->found = TRUE;
            TRACE(frontier->search, step, STEP_GOAL, frontier->forward->first_key + id);
        }
    }
    frontier->search->depth = layers->len;
    frontier->reached += size;
    g_array_append_val(layers, size);
}

static void run(const Problem *problem, const void *start, Search *search)
{
    Frontier frontier = {
        .problem = problem,
        .search = search,
        .forward = sweep_new(search, &problem->space),
        .backward = sweep_new(search, &problem->space),
        .child = successors_new(search, &problem->space),
        .goal = search_scratch(search, problem->space.state_size, NULL),
    };
    gboolean exhaustive = search->result.strategy->exhaustive;

    sweep_start(frontier.forward, start);
    TRACE(search, start, start, INFINITY);
    record_layer(&frontier);
    while ((exhaustive || !frontier.found) && sweep_advance(frontier.forward)) {
        if (options_stop_at_depth(&search->options, frontier.forward->depth - 1))
            search_hit_limit(search, LIMIT_DEPTH);
        record_layer(&frontier);
    }
    search_end_trace(search); /* The trace leaves out the sweeps that recover the path. */

    if (search_is_running(search) && (exhaustive || !frontier.found))
        search->result.reachable = frontier.reached;
    if (frontier.found) {
        SearchStats of_sweep = search->result.stats;
        recover_path(&frontier, start, frontier.goal, frontier.goal_depth);
        if (exhaustive) /* `explore` reports only the work of the first sweep. */
            search->result.stats = of_sweep;
        search_solved(search, problem_has_equal_costs(problem));
    }
    search_unsolvable(search);
}

static gboolean is_reversible(const Problem *problem)
{
    return problem->space.reversible;
}

const Strategy strategy_frontier = {
    .id = "frontier",
    .name = N_("Frontier search"),
    .summary = N_("Breadth-first, keeping only three layers"),
    .seeks_shortest = TRUE,
    .supported_options = SUPPORTS_ORDER | SUPPORTS_DEPTH,
    .pseudocode = &pseudocode_frontier,
    .applies = is_reversible,
    .run = run,
};

const Strategy strategy_explore = {
    .id = "frontier",
    .name = N_("Frontier search"),
    .exhaustive = TRUE,
    .seeks_shortest = TRUE,
    .supported_options = SUPPORTS_ORDER | SUPPORTS_DEPTH,
    .pseudocode = &pseudocode_frontier,
    .applies = is_reversible,
    .run = run,
};
