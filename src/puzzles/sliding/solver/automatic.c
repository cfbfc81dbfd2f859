#include "puzzles/sliding/heuristics.h"
#include "puzzles/sliding/solver/solvers.h"

#include <glib/gi18n.h>

#define OPTIMAL_SECONDS 3.0
/* IDA* almost never finishes when the heuristic is above this, so it gets less time. */
#define FAR_ESTIMATE 64
#define FAR_OPTIMAL_SECONDS 0.5
/* The optimal search gets this share of the user's time limit, and the fallback the rest. */
#define OPTIMAL_SHARE 0.8

/* This takes about a millisecond, and saves loading the tables for easy positions. */
#define QUICK_TRY_NODES 20000

static void try_idastar(const Problem *problem, const void *start, Search *search)
{
    Cost estimate = heuristic_linear_conflict.estimate(problem->space.rules, start);
    double budget = estimate > FAR_ESTIMATE ? FAR_OPTIMAL_SECONDS : OPTIMAL_SECONDS;
    double *seconds = &search->options.limits.seconds;

    *seconds = *seconds > 0 ? MIN(budget, *seconds) : budget;
    strategy_run(&sliding_fast_idastar, problem, start, search);
}

static void try_patterns(const Problem *problem, const void *start, Search *search)
{
    if (sliding_patterns_are_ready(problem, search->options.tables) ||
        strategy_try_first(&sliding_fast_idastar, QUICK_TRY_NODES, problem, start, search))
        strategy_run(&sliding_patterns, problem, start, search);
}

static void run(const Problem *problem, const void *start, Search *search)
{
    search->options.limits.seconds *= OPTIMAL_SHARE;
    if (strategy_applies(&sliding_patterns, problem))
        try_patterns(problem, start, search);
    else
        try_idastar(problem, start, search);
    if (search->result.status == SEARCH_LIMIT) {
        search_resume_for_last_resort(search);
        strategy_run(&sliding_constructive, problem, start, search);
    }
}

const Strategy sliding_automatic = {
    .id = "auto",
    .name = N_("Automatic"),
    .summary = N_("The shortest up to 4×4; beyond, if a few seconds can prove it"),
    .supported_options = SUPPORTS_TABLES,
    .run = run,
};
