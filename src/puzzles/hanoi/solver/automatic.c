#include "puzzles/hanoi/rules.h"
#include "puzzles/hanoi/solver/solvers.h"

#include <glib/gi18n.h>

static void run(const Problem *problem, const void *start, Search *search)
{
    const HanoiRules *rules = problem->space.rules;
    strategy_run(rules->pegs == MIN_PEGS ? &hanoi_recursive : &hanoi_bidirectional, problem, start,
                 search);
    if (search->result.status == SEARCH_LIMIT) {
        search_resume_for_last_resort(search);
        strategy_run(&hanoi_recursive, problem, start, search);
    }
}

const Strategy hanoi_automatic = {
    .id = "auto",
    .name = N_("Automatic"),
    .summary = N_("The quickest way to the best solution"),
    .run = run,
};
