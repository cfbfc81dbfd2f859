/* IDA*: rounds of depth-first search that prune where f = g + h passes a bound. Each round raises
 * the bound to the least f that the one before pruned. Only the current path is stored. */
#include "search/path-stack.h"
#include "search/strategy.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct {
    const PathProblem *problem;
    Search *search;
    PathStack *path;
    Cost bound;
    Cost next_bound;
} IdaStar;

static Cost estimate(const IdaStar *ida, const void *state)
{
    return ida->search->result.heuristic->estimate(ida->problem->space.rules, state);
}

static void visit(IdaStar *ida, const void *state, Cost g)
{
    Search *search = ida->search;
    Cost f = g + estimate(ida, state);

    if (f > ida->bound) {
        ida->next_bound = MIN(ida->next_bound, f);
    } else if (problem_is_goal(ida->problem, state)) {
        path_stack_path(ida->path, search->result.moves);
        search_solved(search, search->result.heuristic->admissible);
    } else if (search_expand(search)) {
        path_stack_push(ida->path, state, g);
    }
}

static void run_round(IdaStar *ida, const void *start)
{
    visit(ida, start, 0);
    while (search_is_running(ida->search) && !path_stack_is_empty(ida->path)) {
        Cost g = 0;
        if (!path_stack_next_child(ida->path, &g))
            path_stack_pop(ida->path);
        else if (!path_stack_contains(ida->path, ida->path->child))
            visit(ida, ida->path->child, g);
    }
}

static void run(const PathProblem *problem, const void *start, Search *search)
{
    IdaStar ida = {.problem = problem, .search = search, .path = path_stack_new(search, problem)};

    ida.next_bound = estimate(&ida, start);
    while (search_is_running(search) && isfinite(ida.next_bound)) {
        ida.bound = ida.next_bound;
        ida.next_bound = INFINITY;
        search->depth = (guint64)ida.bound;
        run_round(&ida, start);
    }
    search_unsolvable(search);
}

const Strategy strategy_idastar = {
    .id = "idastar",
    .name = N_("IDA* search"),
    .summary = N_("Depth-first under a rising bound; needs almost no memory"),
    .informed = TRUE,
    .applies = problem_has_heuristic,
    .run = run,
};
