/* First a best-first search finds the least cost of every state that could lie on a shortest
 * solution. Then a depth-first walk follows only the moves that arrive at that least cost. It
 * remembers how many ways lead on from each state, so it counts solutions without walking them. */
#include "search/strategies/path/count-solutions.h"

#include "search/store/path-stack.h"
#include "search/strategies/path/best-first.h"
#include "search/strategies/path/perimeter.h"
#include "search/strategy.h"

#include <math.h>

/* A state on the walk's path. */
typedef struct {
    StateId node;
    /* A state that was reached at no cost may lead back into the path. Its count then depends on
     * the path, and cannot be remembered. */
    gboolean by_free_move;
    guint64 ways; /* The paths from here to the goal that have been counted so far. */
} Count;

typedef struct {
    Search *search;
    const Problem *problem;
    BestFirst *table;
    Cost shortest;
    PathStack *path;
    Vector *counts;
    Vector *known; /* For each node, its finished count plus one, or 0 if it has none. */
} SolutionCounter;

static void fill_table(SolutionCounter *counter)
{
    BestFirst *table = counter->table;
    for (const QueueEntry *best; (best = best_first_peek(table)) != NULL &&
                                 !cost_less(counter->shortest, best->priority);) {
        if (problem_is_goal(counter->problem, node_store_state(table->nodes, best->node))) {
            counter->shortest = MIN(counter->shortest, best_first_cost(table, best->node));
            best_first_discard(table);
        } else {
            best_first_expand(table);
        }
    }
}

static void add_ways(SolutionCounter *counter, guint64 ways)
{
    const Vector *counts = counter->counts;
    guint64 *total = counts->length > 0 ? &((Count *)vector_at(counts, counts->length - 1))->ways
                                        : &counter->search->result.count;
    *total = count_sum(*total, ways);
}

static void enter(SolutionCounter *counter, const void *state, Cost g, gboolean by_free_move)
{
    StateId node = state_set_find(counter->table->nodes->states, state);
    if (node == NO_STATE || cost_less(best_first_cost(counter->table, node), g) ||
        cost_less(counter->shortest, g) || path_stack_contains(counter->path, state))
        return;

    guint64 known = by_free_move ? 0 : *(guint64 *)vector_at(counter->known, node);
    if (problem_is_goal(counter->problem, state)) {
        add_ways(counter, 1);
        path_stack_list_solution(counter->path);
    } else if (known == 1 || (known > 1 && !search_wants_solution(counter->search))) {
        add_ways(counter, known - 1);
    } else if (vector_reserve(counter->counts, 1) != NULL &&
               path_stack_push(counter->path, state, g)) {
        *(Count *)vector_at(counter->counts, counter->counts->length++) =
            (Count){node, by_free_move, 0};
    }
}

static void leave(SolutionCounter *counter)
{
    Count count = *(Count *)vector_at(counter->counts, --counter->counts->length);
    if (!count.by_free_move)
        *(guint64 *)vector_at(counter->known, count.node) = count.ways + 1;
    path_stack_pop(counter->path);
    add_ways(counter, count.ways);
}

static void walk(SolutionCounter *counter, const void *start)
{
    PathStack *path = counter->path;
    if (!search_is_running(counter->search) ||
        !vector_reset(counter->known, node_store_size(counter->table->nodes)))
        return;

    enter(counter, start, 0, FALSE);
    for (Cost g = 0; search_tick(counter->search) && path_stack_depth(path) > 0;) {
        Cost before = path_stack_cost(path, path_stack_depth(path) - 1);
        if (path_stack_next_child(path, &g))
            enter(counter, path->child, g, !cost_less(before, g));
        else
            leave(counter);
    }
}

static const Heuristic *safe_heuristic(const Problem *problem, const Search *search)
{
    const Heuristic *used = search->result.heuristic;
    const Heuristic *heuristic = used != NULL ? used : problem->default_heuristic;
    return heuristic != NULL && heuristic->admissible ? heuristic : NULL;
}

void count_solutions(const Problem *problem, const void *start, Search *search)
{
    gboolean by_cost = search->result.strategy->weighs_costs || problem->cost == NULL;
    const Heuristic *heuristic = by_cost ? safe_heuristic(problem, search) : NULL;
    Problem measured = *problem;
    measured.cost = by_cost ? problem->cost : NULL;
    measured.expand = by_cost ? problem->expand : NULL;
    const Perimeter *perimeter = perimeter_new(search, &measured, start);
    if (perimeter != NULL)
        heuristic = &perimeter_heuristic;

    /* The table must hold least costs, so it reopens states and gives h no extra weight. */
    BestFirstConfig config = {
        .problem = &measured,
        .ranking = heuristic != NULL ? RANK_BY_G_PLUS_H : RANK_BY_G,
        .heuristic = heuristic,
        .heuristic_data = perimeter,
        .repeats = REPEATS_TABLE,
        .ties = heuristic != NULL ? TIES_DEEPER : TIES_OLDER,
        .h_weight = 1,
    };
    SolutionCounter counter = {
        .search = search,
        .problem = &measured,
        .table = best_first_new(search, config, start),
        .shortest = INFINITY,
        .path = path_stack_new(search, &measured, TRUE),
        .counts = vector_new(search, sizeof(Count)),
        .known = vector_new(search, sizeof(guint64)),
    };
    counter.path->counted_in_table = TRUE;
    fill_table(&counter);
    walk(&counter, start);
    search_solved(search, by_cost || problem->equal_costs);
}
