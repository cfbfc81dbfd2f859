#include "puzzles/sliding/rules.h"
#include "puzzles/sliding/solver/solvers.h"

#include <glib/gi18n.h>

/* The searches end by this share of the user's time limit, which leaves time to answer. */
#define TIME_SHARE 0.95
/* The pattern tables get this share of that time, and beam search the rest. */
#define PATTERNS_SHARE 0.85

/* This takes about a millisecond, and saves loading the tables for easy positions. */
#define QUICK_TRY_NODES 20000
/* This takes about as long as a first solution row by row. */
#define FIRST_TRY_NODES 200000

static void try_patterns(const Problem *problem, const void *start, Search *search)
{
    double seconds = search->options.limits.seconds;

    search->options.limits.seconds *= PATTERNS_SHARE;
    if (sliding_patterns_are_ready(problem, search->options.tables) ||
        strategy_try_first(&sliding_fast_idastar, QUICK_TRY_NODES, problem, start, search))
        strategy_run(&sliding_patterns, problem, start, search);
    search->options.limits.seconds = seconds;
    if (search->result.limit == LIMIT_TIME) {
        search_resume(search);
        strategy_run(&sliding_anytime, problem, start, search);
    }
}

static void run(const Problem *problem, const void *start, Search *search)
{
    const SlidingRules *rules = problem->space.rules;

    search->options.limits.seconds *= TIME_SHARE;
    if (rules->cells <= MOST_CELLS_PROVED && strategy_applies(&sliding_patterns, problem))
        try_patterns(problem, start, search);
    else if (strategy_try_first(&sliding_fast_idastar, FIRST_TRY_NODES, problem, start, search))
        strategy_run(&sliding_anytime, problem, start, search);
    if (search->result.status == SEARCH_LIMIT) {
        search_resume_for_last_resort(search);
        strategy_run(&sliding_constructive, problem, start, search);
    }
}

const Strategy sliding_automatic = {
    .id = "auto",
    .name = N_("Automatic"),
    .summary = N_("The shortest up to 16 cells; beyond that, a short solution"),
    .supported_options = SUPPORTS_TABLES,
    .run = run,
};
