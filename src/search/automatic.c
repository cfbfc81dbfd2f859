#include "search/strategy.h"

#include <glib/gi18n.h>

static void run(const Problem *problem, const void *start, Search *search)
{
    strategy_run(strategy_fitting(problem, &search->options), problem, start, search);
}

const Strategy strategy_automatic = {
    .id = "auto",
    .name = N_("Automatic"),
    .summary = N_("The quickest way to the best solution"),
    .run = run,
};
