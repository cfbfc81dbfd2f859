/* First a best-first search finds the least cost of every state that could lie on a shortest
 * solution. Then a depth-first walk follows only the moves that arrive at that least cost. It
 * remembers how many ways lead on from each state, so it counts solutions without walking them. */
#include "search/strategies/path/count-solutions.h"

#include "search/store/path-stack.h"
#include "search/strategies/path/best-first.h"
#include "search/strategy.h"

#include <math.h>

/* A state on the walk's path. */
typedef struct {
    StateId node;
    /* It was reached at no cost, so it may lead back into the path, and then its ways depend on
     * the path. */
    gboolean by_free_move;
    guint64 ways; /* To the goal, so far. */
} Count;

typedef struct {
    Search *search;
    const Problem *problem;
    BestFirst *table;
    Cost shortest;
    PathStack *path;
    Vector *tallies;
    Vector *known; /* For each node, its ways plus one, or 0. */
} Census;

static void fill_table(Census *census)
{
    BestFirst *table = census->table;
    for (const QueueEntry *best;
         (best = best_first_peek(table)) != NULL && !cost_less(census->shortest, best->priority);) {
        if (problem_is_goal(census->problem, node_store_state(table->nodes, best->node))) {
            census->shortest = MIN(census->shortest, best->cost);
            best_first_discard(table);
        } else {
            best_first_expand(table);
        }
    }
}

static void add_ways(Census *census, guint64 ways)
{
    const Vector *tallies = census->tallies;
    guint64 *total = tallies->length > 0 ? &((Count *)vector_at(tallies, tallies->length - 1))->ways
                                         : &census->search->result.count;
    *total = count_sum(*total, ways);
}

static void reach_goal(Census *census)
{
    add_ways(census, 1);
    if (search_wants_solution(census->search)) {
        GArray *moves = g_array_new(FALSE, FALSE, sizeof(Move));
        path_stack_path(census->path, path_stack_depth(census->path), moves);
        search_list_solution(census->search, moves);
    }
}

static void enter(Census *census, const void *state, Cost g, gboolean by_free_move)
{
    StateId node = state_set_find(census->table->nodes->states, state);
    if (node == NO_STATE || cost_less(best_first_cost(census->table, node), g) ||
        cost_less(census->shortest, g) || path_stack_contains(census->path, state))
        return;

    guint64 known = by_free_move ? 0 : *(guint64 *)vector_at(census->known, node);
    if (problem_is_goal(census->problem, state))
        reach_goal(census);
    else if (known == 1 || (known > 1 && !search_wants_solution(census->search)))
        add_ways(census, known - 1);
    else if (vector_reserve(census->tallies, 1) != NULL && path_stack_push(census->path, state, g))
        *(Count *)vector_at(census->tallies, census->tallies->length++) =
            (Count){node, by_free_move, 0};
}

static void leave(Census *census)
{
    Count tally = *(Count *)vector_at(census->tallies, --census->tallies->length);
    if (!tally.by_free_move)
        *(guint64 *)vector_at(census->known, tally.node) = tally.ways + 1;
    path_stack_pop(census->path);
    add_ways(census, tally.ways);
}

static void walk(Census *census, const void *start)
{
    PathStack *path = census->path;
    if (!search_is_running(census->search) ||
        !vector_reset(census->known, node_store_size(census->table->nodes)))
        return;

    enter(census, start, 0, FALSE);
    for (Cost g = 0; search_tick(census->search) && path_stack_depth(path) > 0;) {
        Cost before = path_stack_cost(path, path_stack_depth(path) - 1);
        if (path_stack_next_child(path, &g))
            enter(census, path->child, g, !cost_less(before, g));
        else
            leave(census);
    }
}

static const Heuristic *safe_heuristic(const Problem *problem, const Search *search)
{
    const Heuristic *used = search->result.heuristic;
    const Heuristic *heuristic = used != NULL ? used : problem->default_heuristic;
    return heuristic != NULL && heuristic->admissible ? heuristic : NULL;
}

void census_take(const Problem *problem, const void *start, Search *search)
{
    gboolean by_cost = search->result.strategy->weighs_costs || problem->cost == NULL;
    const Heuristic *heuristic = by_cost ? safe_heuristic(problem, search) : NULL;
    Problem measured = *problem;
    measured.cost = by_cost ? problem->cost : NULL;

    BestFirstPlan plan = {&measured, heuristic != NULL ? RANK_BY_G_PLUS_H : RANK_BY_G, heuristic,
                          REPEATS_TABLE, FALSE};
    Census census = {
        .search = search,
        .problem = &measured,
        .table = best_first_new(search, plan, start),
        .shortest = INFINITY,
        .path = path_stack_new(search, &measured, TRUE),
        .tallies = vector_new(search, sizeof(Count)),
        .known = vector_new(search, sizeof(guint64)),
    };
    census.path->tabled = TRUE;
    fill_table(&census);
    walk(&census, start);
    search_solved(search, by_cost || problem->equal_costs);
}
