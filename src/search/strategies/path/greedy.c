/* Greedy search: best-first by h, the estimate alone. */
#include "search/strategies/path/best-first.h"
#include "search/strategy.h"

#include <glib/gi18n.h>

static void run(const Problem *problem, const void *start, Search *search)
{
    best_first_search(problem, start, search, RANK_BY_H, FALSE);
}

const Strategy strategy_greedy = {
    .id = "greedy",
    .name = N_("Greedy search"),
    .summary = N_("Tries first whatever looks nearest to the goal"),
    .informed = TRUE,
    .weighs_costs = TRUE,
    .supported_options = SUPPORTS_REPEATS | SUPPORTS_ORDER | SUPPORTS_TIES,
    .pseudocode = &pseudocode_greedy,
    .applies = problem_has_heuristic,
    .run = run,
};
