#include "search/constraints.h"
#include "search/strategy.h"

#include <glib/gi18n.h>

/* Plain backtracking runs first, for about a millisecond, so small answers match the textbook's. */
#define PLAIN_BACKTRACKING_NODES 3000
/* With more candidates than this, a fixed order may never reach even one solution. */
#define WIDEST_COUNTED 20

static void delegate(const Problem *problem, const void *start, Search *search)
{
    strategy_run(strategy_fitting(problem, &search->options), problem, start, search);
}

static void find_first(const Problem *problem, const void *start, Search *search)
{
    if (!strategy_try_first(&strategy_backtrack, PLAIN_BACKTRACKING_NODES, problem, start, search))
        return;
    strategy_run(&strategy_exact_cover, problem, start, search);
    search->result.took_over = TRUE;
}

static void satisfy(const Problem *problem, const void *start, Search *search)
{
    if (search->options.find == FIND_FIRST)
        find_first(problem, start, search);
    else
        strategy_run(problem->space.max_moves <= WIDEST_COUNTED ? problem->constraints->counter
                                                                : &strategy_exact_cover,
                     problem, start, search);
}

const Strategy strategy_automatic = {
    .id = "auto",
    .name = N_("Automatic"),
    .summary = N_("The quickest way to the best solution"),
    .delegates = TRUE,
    .run = delegate,
};

const Strategy strategy_automatic_for_constraints = {
    .id = "auto",
    .name = N_("Automatic"),
    .summary = N_("The quickest way to one solution, or to all"),
    CONSTRAINT_STRATEGY,
    .supported_options = SUPPORTS_MIRRORS,
    .run = satisfy,
};

const Strategy strategy_automatic_for_and_or = {
    .id = "auto",
    .name = N_("Automatic"),
    .summary = N_("The quickest way to the best solution"),
    .kind = KIND_AND_OR,
    .delegates = TRUE,
    .run = delegate,
};

const Strategy strategy_automatic_for_games = {
    .id = "auto",
    .name = N_("Automatic"),
    .summary = N_("The quickest way to the value and the best move"),
    .kind = KIND_GAME,
    .delegates = TRUE,
    .supported_options = SUPPORTS_ORDER | SUPPORTS_DEPTH,
    .usual_repeats = REPEATS_NONE,
    .run = delegate,
};
