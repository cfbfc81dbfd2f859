/* A* search: best-first by f = g + h, the cost so far plus the estimate of the rest. Weighted A*
 * takes f = g + W·h. */
#include "search/strategies/path/best-first.h"
#include "search/strategy.h"

#include <glib/gi18n.h>

static void run(const Problem *problem, const void *start, Search *search)
{
    best_first_search(problem, start, search, RANK_BY_G_PLUS_H,
                      heuristic_finds_cheapest(search->result.heuristic, &search->options));
}

const Strategy strategy_astar = {
    .id = "astar",
    .name = N_("A* search"),
    .summary = N_("Tries first the least cost so far plus estimate of the rest"),
    .informed = TRUE,
    .weighs_costs = TRUE,
    .seeks_shortest = TRUE,
    .supported_options =
        SUPPORTS_REPEATS | SUPPORTS_ORDER | SUPPORTS_TIES | SUPPORTS_REOPENING | SUPPORTS_H_WEIGHT,
    .usual_ties = TIES_DEEPER,
    .pseudocode = &pseudocode_astar,
    .applies = problem_has_heuristic,
    .run = run,
};
