/* A way to search, and the textbook ones that serve every path problem. */
#pragma once

#include "search/search.h"

struct Strategy {
    const char *id;
    const char *name;    /* Untranslated. */
    const char *summary; /* Untranslated; one line. */
    gboolean informed;   /* It takes its heuristic from the options. */
    gboolean exhaustive; /* It goes on past goals, so it runs even where there is no solution. */
    gboolean (*applies)(const PathProblem *problem); /* NULL: to every problem. */
    void (*run)(const PathProblem *problem, const void *start, Search *search);
};

/* `auto` for a puzzle that has no solver of its own. */
extern const Strategy strategy_automatic;

extern const Strategy strategy_bfs;
extern const Strategy strategy_frontier;
extern const Strategy strategy_astar;
extern const Strategy strategy_idastar;

/* Frontier search to the end of the reachable space. */
extern const Strategy strategy_explore;

/* NULL-terminated, in the order they are offered. */
extern const Strategy *const textbook_strategies[];

gboolean strategy_applies(const Strategy *strategy, const PathProblem *problem);
gboolean problem_has_heuristic(const PathProblem *problem);

/* Runs to an outcome, on the calling thread. */
void strategy_run(const Strategy *strategy, const PathProblem *problem, const void *start,
                  Search *search);
