/* Uniform-cost search: best-first by g, the cost so far. */
#include "search/strategies/path/best-first.h"
#include "search/strategy.h"

#include <glib/gi18n.h>

static void run(const Problem *problem, const void *start, Search *search)
{
    best_first_search(problem, start, search, RANK_BY_G, TRUE);
}

const Strategy strategy_ucs = {
    .id = "ucs",
    .name = N_("Uniform-cost search"),
    .summary = N_("Tries the cheapest paths first"),
    .weighs_costs = TRUE,
    .seeks_shortest = TRUE,
    .supported_options = SUPPORTS_REPEATS | SUPPORTS_ORDER | SUPPORTS_TIES,
    .pseudocode = &pseudocode_ucs,
    .run = run,
};
