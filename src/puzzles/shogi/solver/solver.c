#include "puzzles/shogi/solver/solver.h"

#include <glib/gi18n.h>

static void run(const Problem *problem, const void *start, Search *search)
{
    search->options.limits_depth = TRUE;
    search->options.depth = 3;
    strategy_run(&strategy_alphabeta, problem, start, search);
}

const Strategy shogi_automatic = {
    .id = "auto",
    .name = N_("Automatic"),
    .summary = N_("The quickest way to the value and the best move"),
    .kind = KIND_GAME,
    .run = run,
};

const Strategy *const shogi_own_strategies[] = {NULL};

const Level shogi_levels[] = {
    {N_("Beginner"), 1}, {N_("Easy"), 2},   {N_("Medium"), 3},
    {N_("Hard"), 4},     {N_("Expert"), 0}, {0},
};
