#include "search/solve.h"

#include "search/strategies/path/count-solutions.h"

/* A search that keeps no table can prove that it tried every state, but cannot count them. */
static void count_reachable(const Problem *problem, const void *start, Search *search)
{
    g_autoptr(Search) subsearch = search_new_subsearch(search);
    subsearch->options.limits.nodes = 0;
    strategy_run(&strategy_explore_with_table, problem, start, subsearch);
    search->result.reachable = subsearch->result.reachable;
}

void solve_problem(const Strategy *strategy, const Problem *problem, const void *start,
                   Search *search)
{
    SearchOptions options = strategy_options(strategy, &search->options);
    SearchResult *result = &search->result;

    search->options = options;
    strategy_run(strategy, problem, start, search);
    search->options = options; /* An `auto` changes its limits as it goes. */
    search->options.traced = FALSE;

    if (result->status == SEARCH_UNSOLVABLE && result->reachable == 0 &&
        kind_has(strategy->kind, TRAIT_STATE_GRAPH)) {
        search_free_scratch(search);
        count_reachable(problem, start, search);
    }
    /* A puzzle's own solver may have counted the shortest solutions already. */
    if (result->status == SEARCH_SOLVED && options.find != FIND_FIRST && !strategy->finds_all &&
        result->count == 0) {
        search_free_scratch(search);
        search_resume(search);
        count_solutions(problem, start, search);
        result->stats.seconds = search_elapsed(search);
    }
    if (result->status == SEARCH_SOLVED && result->moves->len == 0 &&
        kind_has(strategy->kind, TRAIT_GOAL))
        result->optimal = TRUE;
    if (result->status == SEARCH_SOLVED && result->moves->len > MOST_MOVES) {
        search_resume(search);
        search_hit_limit(search, LIMIT_LENGTH);
    }
}
