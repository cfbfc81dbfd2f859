#include "puzzles/maze/solver/solvers.h"

#include <glib/gi18n.h>

static void run(const Problem *problem, const void *start, Search *search)
{
    strategy_run(&strategy_astar, problem, start, search);
}

const Strategy maze_automatic = {
    .id = "auto",
    .name = N_("Automatic"),
    .summary = N_("The quickest way to the best solution"),
    .weighs_costs = TRUE,
    .run = run,
};

const Strategy *const maze_own_strategies[] = {NULL};
