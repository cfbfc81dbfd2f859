/* The interface of a search strategy, and the textbook strategies for each kind of problem. */
#pragma once

#include "search/game.h"
#include "search/search.h"
#include "search/trace/pseudocode.h"

struct Strategy {
    const char *id;
    const char *name;    /* Untranslated. */
    const char *summary; /* One untranslated line. */
    ProblemKind kind;
    gboolean delegates;      /* It only runs strategy_fitting(). */
    gboolean informed;       /* It takes its heuristic from the options. */
    gboolean weighs_costs;   /* It minimises the cost. Others minimise the number of moves. */
    gboolean seeks_shortest; /* It finds that minimum, if its heuristic is admissible. */
    gboolean exhaustive; /* It goes on past goals, so it runs even where there is no solution. */
    gboolean finds_all;  /* It lists and counts all solutions itself, not just the shortest. */
    OptionFlags supported_options;
    Repeats usual_repeats;        /* Its default. REPEATS_USUAL here means REPEATS_TABLE. */
    Ties usual_ties;              /* Its default. TIES_USUAL here means TIES_OLDER. */
    const Pseudocode *pseudocode; /* It is NULL if there are no steps to trace. */
    gboolean deepens; /* It searches a game in rounds, and so can stop after any of them. */
    gboolean (*applies)(const Problem *problem); /* If NULL, it fits all problems of its kind. */
    const char *requirement; /* Optional, and untranslated. Says why `applies` can be FALSE. */

    /* These describe a puzzle's own solver. */
    const char *work; /* Untranslated. Names what it counts in place of states: "terms added". */
    gboolean always_solves; /* It solves every position that has a solution. */
    /* Optional. Whether its solutions to this problem are proved to be the shortest. */
    gboolean (*is_exact)(const Problem *problem);
    /* Optional. Returns FALSE where it would only hand over to another, so Compare leaves it
     * out. */
    gboolean (*suits)(const Problem *problem, const void *start, const SearchOptions *options);

    void (*run)(const Problem *problem, const void *start, Search *search);
};

/* The members that all constraint strategies share. No state occurs twice in their trees. */
#define CONSTRAINT_STRATEGY                                                                        \
    .kind = KIND_CONSTRAINTS, .finds_all = TRUE, .usual_repeats = REPEATS_PATH

/* These serve as `auto` for a puzzle that has no solver of its own. */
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
extern const Strategy strategy_full_width;

/* These run frontier and breadth-first search over the whole reachable space, layer by layer. */
extern const Strategy strategy_explore;
extern const Strategy strategy_explore_with_table;

/* The strategies for paths, and those for a problem's kind, in menu order and NULL-terminated. */
extern const Strategy *const textbook_strategies[];
const Strategy *const *generic_strategies(const Problem *problem);

gboolean strategy_applies(const Strategy *strategy, const Problem *problem);
gboolean problem_has_heuristic(const Problem *problem);

/* Whether a switch of full-width search can do anything in the game, and whether it also is on. */
gboolean game_has_switch(const Game *game, SearchSwitch which);
gboolean game_uses_switch(const Game *game, const SearchOptions *options, SearchSwitch which);

static inline gboolean strategy_has_switches(const Strategy *strategy)
{
    return (strategy->supported_options & SUPPORTS_SWITCHES) != 0;
}

/* The depth at which the strategy stops in this game when it is given no limit, or 0 for none. */
static inline guint strategy_usual_depth(const Strategy *strategy, const Game *game)
{
    return strategy->deepens ? game->usual_depth : 0;
}

/* The textbook strategy that best stands in for `auto` under these options. */
const Strategy *strategy_fitting(const Problem *problem, const SearchOptions *options);
const Strategy *strategy_exploring(const Problem *problem);

/* The heuristic in the options, or else the problem's default, which may be NULL. */
const Heuristic *heuristic_in_force(const SearchOptions *options, const Problem *problem);

/* Whether A* or IDA* finds a path that costs at most W times the cheapest or, for a W of up to 1,
 * the cheapest itself. The options are those that the strategy supports. */
gboolean heuristic_bounds_cost(const Heuristic *heuristic, const SearchOptions *options);
gboolean heuristic_finds_cheapest(const Heuristic *heuristic, const SearchOptions *options);

/* Whether there can be more solutions than the first. */
static inline gboolean strategy_supports_find(const Strategy *strategy)
{
    return kind_has(strategy->kind, TRAIT_MANY_SOLUTIONS);
}

OptionFlags strategy_supported_options(const Strategy *strategy, const SearchOptions *options);

/* A copy of the options, with those that the strategy does not support reset to their defaults. */
SearchOptions strategy_options(const Strategy *strategy, const SearchOptions *options);

/* Which repeats the strategy drops under these options. It is never REPEATS_USUAL. */
Repeats strategy_repeats(const Strategy *strategy, const SearchOptions *options);

/* Which of equal nodes the strategy's queue gives first. It is never TIES_USUAL. */
Ties strategy_ties(const Strategy *strategy, const SearchOptions *options);

static inline Repeats search_repeats(const Search *search)
{
    return strategy_repeats(search->result.strategy, &search->options);
}

/* Runs a strategy to an outcome, on the calling thread. One strategy may use it to run another. */
void strategy_run(const Strategy *strategy, const Problem *problem, const void *start,
                  Search *search);

/* Runs a strategy for at most `nodes` expansions. Returns TRUE if they were too few, and then the
 * search can go on with another strategy. */
gboolean strategy_try_first(const Strategy *strategy, guint64 nodes, const Problem *problem,
                            const void *start, Search *search);
