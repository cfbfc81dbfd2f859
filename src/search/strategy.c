#include "search/strategy.h"

const Strategy *const textbook_strategies[] = {
    &strategy_bfs, &strategy_frontier, &strategy_dfs,   &strategy_iddfs,   &strategy_bidirectional,
    &strategy_ucs, &strategy_greedy,   &strategy_astar, &strategy_idastar, NULL,
};

gboolean strategy_applies(const Strategy *strategy, const PathProblem *problem)
{
    return strategy->applies == NULL || strategy->applies(problem);
}

gboolean problem_has_heuristic(const PathProblem *problem)
{
    return problem->default_heuristic != NULL;
}

const Strategy *strategy_fitting(const PathProblem *problem, const SearchOptions *options)
{
    if (options->limits_depth || options->goal_test == TEST_ON_GENERATION)
        return &strategy_bfs;
    if (problem->vast && problem_has_heuristic(problem))
        return &strategy_astar;
    return problem_has_equal_costs(problem) ? &strategy_bfs : &strategy_ucs;
}

const Strategy *strategy_exploring(const PathProblem *problem)
{
    return problem->space.reversible ? &strategy_explore : &strategy_explore_with_table;
}

SearchOptions strategy_options(const Strategy *strategy, const SearchOptions *options)
{
    SearchOptions heeded = *options;
    if (!(strategy->heeds & HEEDS_REPEATS))
        heeded.repeats = REPEATS_USUAL;
    if (!(strategy->heeds & HEEDS_ORDER))
        heeded.order = ORDER_NORMAL;
    if (!(strategy->heeds & HEEDS_GOAL_TEST))
        heeded.goal_test = TEST_ON_EXPANSION;
    if (!(strategy->heeds & HEEDS_DEPTH))
        heeded.limits_depth = FALSE;
    if (strategy->exhaustive)
        heeded.find = FIND_FIRST;
    /* Any other choice would lose some of the loop-free paths, or find paths with loops. */
    if (strategy->finds_all && heeded.find != FIND_FIRST) {
        heeded.repeats = REPEATS_PATH;
        heeded.goal_test = TEST_ON_EXPANSION;
    }
    return heeded;
}

Repeats strategy_repeats(const Strategy *strategy, const SearchOptions *options)
{
    if (options->repeats != REPEATS_USUAL)
        return options->repeats;
    return strategy->usual_repeats != REPEATS_USUAL ? strategy->usual_repeats : REPEATS_TABLE;
}

void strategy_run(const Strategy *strategy, const PathProblem *problem, const void *start,
                  Search *search)
{
    const Heuristic *chosen = search->options.heuristic;
    search->result.strategy = strategy;
    search->result.heuristic = NULL;
    if (strategy->informed)
        search->result.heuristic = chosen != NULL ? chosen : problem->default_heuristic;

    strategy->run(problem, start, search);

    g_assert(!search_is_running(search));
    search->result.stats.seconds = search_elapsed(search);
}
