/* Iterative deepening: depth-first search to depth 0, then 1, then 2, and so on. */
#include "search/strategies/path/depth-first.h"
#include "search/strategy.h"

#include <glib/gi18n.h>

static void run(const Problem *problem, const void *start, Search *search)
{
    DepthFirst *walk = depth_first_new(search, problem);
    walk->optimal = problem_has_equal_costs(problem);

    for (guint depth = 0; search_is_running(search); depth++) {
        StateId seen_before = state_set_size(walk->seen);
        walk->depth_limit = depth;
        depth_first_walk(walk, start);

        /* With a table, the search can also end when a deeper round finds no new state. */
        StateId seen = state_set_size(walk->seen);
        if (!walk->cut_off || (seen > 0 && seen == seen_before))
            search_exhausted(search, seen);
        if (options_stop_at_depth(&search->options, depth))
            search_hit_limit(search, LIMIT_DEPTH);
    }
}

const Strategy strategy_iddfs = {
    .id = "iddfs",
    .name = N_("Iterative deepening"),
    .summary = N_("Depth-first to depth 0, 1, 2 and so on"),
    .seeks_shortest = TRUE,
    .supported_options = SUPPORTS_REPEATS | SUPPORTS_ORDER | SUPPORTS_DEPTH,
    .usual_repeats = REPEATS_PATH,
    .pseudocode = &pseudocode_iddfs,
    .run = run,
};
