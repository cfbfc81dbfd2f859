/* Depth-first search, to a depth limit if there is one. */
#include "search/strategies/path/depth-first.h"
#include "search/strategy.h"

#include <glib/gi18n.h>
#include <string.h>

#define LOOP_SOUGHT_WITHIN 2000
#define LAPS_SHOWN 3

/* In a fixed move order, a search that makes the same move twice will repeat it for ever. */
static Loop find_loop(const PathStack *path, gsize state_size)
{
    for (guint end = 1; end + 1 < MIN(path_stack_depth(path), LOOP_SOUGHT_WITHIN); end++)
        for (guint start = 0; start < end; start++)
            if (memcmp(path_stack_state(path, start), path_stack_state(path, end),
                       2 * state_size) == 0)
                return (Loop){start, end - start};
    return (Loop){0};
}

/* The stack of a search that was cut short shows whether it was caught in a loop. */
static void report_loop(const PathStack *path, gsize state_size, SearchResult *result)
{
    result->loop = find_loop(path, state_size);
    gsize shown = result->loop.start + LAPS_SHOWN * result->loop.length;
    if (result->loop.length > 0)
        path_stack_path(path, MIN(shown, path_stack_depth(path) - 1), result->moves);
}

static void run(const Problem *problem, const void *start, Search *search)
{
    DepthFirst *walk = depth_first_new(search, problem);
    Repeats repeats = search_repeats(search);

    if (search->options.limits_depth)
        walk->depth_limit = search->options.depth;
    depth_first_walk(walk, start);

    if (search->result.count > 0)
        search_solved(search, FALSE);
    if (walk->cut_off)
        search_hit_limit(search, LIMIT_DEPTH);
    search_exhausted(search, state_set_size(walk->seen));
    if (search->result.status != SEARCH_SOLVED && !search->options.limits_depth &&
        search->options.order != ORDER_RANDOM &&
        (repeats == REPEATS_NONE || repeats == REPEATS_PARENT))
        report_loop(walk->path, problem->space.state_size, &search->result);
}

const Strategy strategy_dfs = {
    .id = "dfs",
    .name = N_("Depth-first search"),
    .summary = N_("Follows one path as far as it goes, then backs up"),
    .finds_all = TRUE,
    .supported_options = SUPPORTS_REPEATS | SUPPORTS_ORDER | SUPPORTS_GOAL_TEST | SUPPORTS_DEPTH,
    .pseudocode = &pseudocode_dfs,
    .run = run,
};
