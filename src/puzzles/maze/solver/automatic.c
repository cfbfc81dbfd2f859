#include "puzzles/maze/solver/solvers.h"

#include <glib/gi18n.h>

static void run(const Problem *problem, const void *start, Search *search)
{
    strategy_run(maze_has_uniform_costs(problem) ? &maze_fast_jps : &strategy_astar, problem, start,
                 search);
}

static gboolean is_always_exact(G_GNUC_UNUSED const Problem *problem)
{
    return TRUE;
}

const Strategy maze_automatic = {
    .id = "auto",
    .name = N_("Automatic"),
    .summary = N_("The quickest way to the best solution"),
    .weighs_costs = TRUE,
    .always_solves = TRUE,
    .is_exact = is_always_exact,
    .run = run,
};

const Strategy *const maze_own_strategies[] = {&maze_jps, NULL};
