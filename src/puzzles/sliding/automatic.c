#include "puzzles/sliding/heuristics.h"
#include "puzzles/sliding/solvers.h"

#include <glib/gi18n.h>

#define PROOF_SECONDS 3.0
/* Positions estimated to be this far off are next to never proved, so they get only a glance. */
#define FAR_ESTIMATE 64
#define FAR_PROOF_SECONDS 0.5
/* Of the user's time limit; the rest is for the fallback. */
#define PROOF_SHARE 0.8

static void run(const Problem *problem, const void *start, Search *search)
{
    Cost estimate = heuristic_linear_conflict.estimate(problem->space.rules, start);
    double proof = estimate > FAR_ESTIMATE ? FAR_PROOF_SECONDS : PROOF_SECONDS;
    double *seconds = &search->options.limits.seconds;

    *seconds = *seconds > 0 ? MIN(proof, *seconds * PROOF_SHARE) : proof;
    strategy_run(&sliding_fast_idastar, problem, start, search);
    if (search->result.status == SEARCH_LIMIT) {
        search_resume_for_last_resort(search);
        strategy_run(&sliding_constructive, problem, start, search);
    }
}

const Strategy sliding_automatic = {
    .id = "auto",
    .name = N_("Automatic"),
    .summary = N_("Always answers: the shortest, if a few seconds can prove it"),
    .run = run,
};
