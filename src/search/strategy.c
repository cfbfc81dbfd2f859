#include "search/strategy.h"

const Strategy *const textbook_strategies[] = {
    &strategy_bfs, &strategy_frontier, &strategy_astar, &strategy_idastar, NULL,
};

gboolean strategy_applies(const Strategy *strategy, const PathProblem *problem)
{
    return strategy->applies == NULL || strategy->applies(problem);
}

gboolean problem_has_heuristic(const PathProblem *problem)
{
    return problem->default_heuristic != NULL;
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
