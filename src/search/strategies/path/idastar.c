/* IDA*: rounds of depth-first search that prune where f = g + h passes a bound. Each round raises
 * the bound to the least f that the one before pruned. */
#include "search/strategies/path/depth-first.h"
#include "search/strategy.h"

#include <glib/gi18n.h>
#include <math.h>

static void run(const Problem *problem, const void *start, Search *search)
{
    const Heuristic *heuristic = search->result.heuristic;
    DepthFirst *walk = depth_first_new(search, problem);
    walk->optimal = heuristic_finds_cheapest(heuristic, &search->options);

    walk->bound = walk->h_weight * heuristic->estimate(problem->space.rules, start);
    while (search_is_running(search) && isfinite(walk->bound)) {
        depth_first_walk(walk, start);
        walk->bound = walk->next_bound;
    }
    search_exhausted(search, state_set_size(walk->seen));
}

const Strategy strategy_idastar = {
    .id = "idastar",
    .name = N_("IDA* search"),
    .summary = N_("Depth-first under a rising bound; needs almost no memory"),
    .informed = TRUE,
    .weighs_costs = TRUE,
    .seeks_shortest = TRUE,
    .supported_options = SUPPORTS_REPEATS | SUPPORTS_ORDER | SUPPORTS_H_WEIGHT,
    .usual_repeats = REPEATS_PATH,
    .pseudocode = &pseudocode_idastar,
    .applies = problem_has_heuristic,
    .run = run,
};
