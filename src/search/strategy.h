/* A way to search, and the textbook ones that serve every problem of their kind. */
#pragma once

#include "search/search.h"
#include "search/trace/pseudocode.h"

struct Strategy {
    const char *id;
    const char *name;    /* Untranslated. */
    const char *summary; /* Untranslated; one line. */
    ProblemKind kind;
    gboolean delegates;      /* It only runs strategy_fitting(). */
    gboolean informed;       /* It takes its heuristic from the options. */
    gboolean weighs_costs;   /* If not, the shortest solution is to it the one of fewest moves. */
    gboolean seeks_shortest; /* By that measure, and if its heuristic is admissible. */
    gboolean exhaustive; /* It goes on past goals, so it runs even where there is no solution. */
    gboolean finds_all;  /* It lists and counts solutions itself, and not just the shortest. */
    OptionFlags supported_options;
    Repeats usual_repeats;                       /* REPEATS_USUAL: the table. */
    const Pseudocode *pseudocode;                /* NULL: it has no steps to trace. */
    gboolean (*applies)(const Problem *problem); /* NULL: to all of its kind. */

    /* For a puzzle's own solver. */
    const char *work;       /* Untranslated, as "terms added": what it expands, if not states. */
    gboolean always_solves; /* Whatever can be solved. */
    /* Where its solution is proved the shortest. NULL: nowhere. */
    gboolean (*is_exact)(const Problem *problem);
    /* FALSE where it would only hand over to another, so Compare leaves it out. NULL: nowhere. */
    gboolean (*suits)(const Problem *problem, const void *start, const SearchOptions *options);

    void (*run)(const Problem *problem, const void *start, Search *search);
};

/* What every strategy for constraints has in common. No state comes twice in their trees. */
#define CONSTRAINT_STRATEGY                                                                        \
    .kind = KIND_CONSTRAINTS, .finds_all = TRUE, .usual_repeats = REPEATS_PATH

/* `auto` for a puzzle that has no solver of its own. */
extern const Strategy strategy_automatic;
extern const Strategy strategy_automatic_for_constraints;
extern const Strategy strategy_automatic_for_and_or;
extern const Strategy strategy_automatic_for_games;

extern const Strategy strategy_bfs;
extern const Strategy strategy_frontier;
extern const Strategy strategy_dfs;
extern const Strategy strategy_iddfs;
extern const Strategy strategy_bidirectional;
extern const Strategy strategy_ucs;
extern const Strategy strategy_greedy;
extern const Strategy strategy_astar;
extern const Strategy strategy_idastar;

extern const Strategy strategy_backtrack;
extern const Strategy strategy_generate_and_test;
extern const Strategy strategy_exact_cover;
extern const Strategy strategy_and_or;

extern const Strategy strategy_minimax;
extern const Strategy strategy_alphabeta;

/* Frontier and breadth-first search to the end of the reachable space, layer by layer. */
extern const Strategy strategy_explore;
extern const Strategy strategy_explore_with_table;

/* NULL-terminated, in the order they are offered: those for paths, and those for a problem's kind.
 */
extern const Strategy *const textbook_strategies[];
const Strategy *const *generic_strategies(const Problem *problem);

gboolean strategy_applies(const Strategy *strategy, const Problem *problem);
gboolean problem_has_heuristic(const Problem *problem);

/* The textbook strategy that best stands in for `auto` under these options. */
const Strategy *strategy_fitting(const Problem *problem, const SearchOptions *options);
const Strategy *strategy_exploring(const Problem *problem);

/* The chosen one, or else the problem's default, which may be NULL. */
const Heuristic *heuristic_in_force(const SearchOptions *options, const Problem *problem);

/* Whether there can be more solutions than the first. */
static inline gboolean strategy_supports_find(const Strategy *strategy)
{
    return kind_has(strategy->kind, TRAIT_MANY_SOLUTIONS);
}

OptionFlags strategy_supported_options(const Strategy *strategy, const SearchOptions *options);

/* The options as the strategy takes them: what it does not heed is back at its usual value. */
SearchOptions strategy_options(const Strategy *strategy, const SearchOptions *options);

/* Which repeats it drops under these options; never REPEATS_USUAL. */
Repeats strategy_repeats(const Strategy *strategy, const SearchOptions *options);

static inline Repeats search_repeats(const Search *search)
{
    return strategy_repeats(search->result.strategy, &search->options);
}

/* Runs to an outcome, on the calling thread. One strategy may run another so. */
void strategy_run(const Strategy *strategy, const Problem *problem, const void *start,
                  Search *search);

/* Runs it for at most that many nodes. TRUE if they were too few, and the search is free to go on
 * by other means. */
gboolean strategy_try_first(const Strategy *strategy, guint64 nodes, const Problem *problem,
                            const void *start, Search *search);
