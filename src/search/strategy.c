#include "search/strategy.h"

const Strategy *const textbook_strategies[] = {
    &strategy_bfs, &strategy_frontier, &strategy_dfs,   &strategy_iddfs,   &strategy_bidirectional,
    &strategy_ucs, &strategy_greedy,   &strategy_astar, &strategy_idastar, NULL,
};

const Strategy *const *generic_strategies(const Problem *problem)
{
    static const Strategy *const for_constraints[] = {
        &strategy_backtrack, &strategy_generate_and_test, &strategy_exact_cover, NULL};
    static const Strategy *const for_and_or[] = {&strategy_and_or, NULL};
    static const Strategy *const for_games[] = {&strategy_minimax, &strategy_alphabeta,
                                                &strategy_full_width, NULL};
    static const Strategy *const *const by_kind[] = {textbook_strategies, for_constraints,
                                                     for_and_or, for_games};
    G_STATIC_ASSERT(G_N_ELEMENTS(by_kind) == KINDS);
    return by_kind[problem_kind(problem)];
}

gboolean strategy_applies(const Strategy *strategy, const Problem *problem)
{
    return strategy->kind == problem_kind(problem) &&
           (strategy->applies == NULL || strategy->applies(problem));
}

gboolean problem_has_heuristic(const Problem *problem)
{
    return problem->default_heuristic != NULL;
}

static const Strategy *fitting_for_paths(const Problem *problem, const SearchOptions *options)
{
    if ((options->reopening != REOPEN_USUAL || options->weighs_h) && problem_has_heuristic(problem))
        return &strategy_astar;
    if (options->limits_depth || options->goal_test == TEST_ON_GENERATION)
        return &strategy_bfs;
    if ((problem->vast || problem->favours_astar) && problem_has_heuristic(problem))
        return &strategy_astar;
    return problem_has_equal_costs(problem) && options->ties == TIES_USUAL ? &strategy_bfs
                                                                           : &strategy_ucs;
}

/* A game without an evaluation is a tree that is searched in one round, so no earlier search can
 * help. Where a return to the path is a draw, every value depends on the path. */
gboolean game_has_switch(const Game *game, SearchSwitch which)
{
    if (game == NULL || game->evaluate == NULL)
        return FALSE;
    if (which == SWITCH_TRANSPOSITIONS)
        return !game->can_repeat;
    return which == SWITCH_ORDERING || game->tactics != NULL;
}

gboolean game_uses_switch(const Game *game, const SearchOptions *options, SearchSwitch which)
{
    return game_has_switch(game, which) && options_switch_is_on(options, which);
}

static const Strategy *fitting_for_games(const Game *game, const SearchOptions *options)
{
    for (SearchSwitch which = 0; which < SWITCHES; which++)
        if (game_has_switch(game, which) && (options->switched >> which & 1) != 0)
            return &strategy_full_width;
    return game != NULL && game->usual_depth > 0 ? &strategy_full_width : &strategy_alphabeta;
}

const Strategy *strategy_fitting(const Problem *problem, const SearchOptions *options)
{
    const Strategy *const by_kind[] = {fitting_for_paths(problem, options), &strategy_backtrack,
                                       &strategy_and_or, fitting_for_games(problem->game, options)};
    G_STATIC_ASSERT(G_N_ELEMENTS(by_kind) == KINDS);
    return by_kind[problem_kind(problem)];
}

const Strategy *strategy_exploring(const Problem *problem)
{
    return problem->space.reversible ? &strategy_explore : &strategy_explore_with_table;
}

const Heuristic *heuristic_in_force(const SearchOptions *options, const Problem *problem)
{
    return options->heuristic != NULL ? options->heuristic : problem->default_heuristic;
}

/* Without reopening, the bound needs every state to be expanded with a g that is within it already.
 * A consistent heuristic ensures that, and so does a weight of 0. */
gboolean heuristic_bounds_cost(const Heuristic *heuristic, const SearchOptions *options)
{
    return options_h_weight(options) == 0 ||
           (heuristic->admissible && (options->reopening != REOPEN_NO || heuristic->consistent));
}

gboolean heuristic_finds_cheapest(const Heuristic *heuristic, const SearchOptions *options)
{
    return options_h_weight(options) <= 1 && heuristic_bounds_cost(heuristic, options);
}

/* To find every loop-free path, a strategy must drop only loops and must try every child. */
static gboolean walks_every_path(const Strategy *strategy, const SearchOptions *options)
{
    return strategy->finds_all && options->find != FIND_FIRST;
}

OptionFlags strategy_supported_options(const Strategy *strategy, const SearchOptions *options)
{
    /* Only a table knows that a state has been expanded. */
    gboolean keeps_table = strategy_repeats(strategy, options) == REPEATS_TABLE;
    return strategy->supported_options & ~(options->find != FIND_ALL ? SUPPORTS_MIRRORS : 0) &
           ~(keeps_table ? 0 : SUPPORTS_REOPENING) &
           ~(walks_every_path(strategy, options) ? SUPPORTS_REPEATS | SUPPORTS_GOAL_TEST : 0);
}

SearchOptions strategy_options(const Strategy *strategy, const SearchOptions *options)
{
    OptionFlags supported_options = strategy_supported_options(strategy, options);
    SearchOptions supported = *options;
    if (!(supported_options & SUPPORTS_REPEATS))
        supported.repeats = walks_every_path(strategy, options) ? REPEATS_PATH : REPEATS_USUAL;
    if (!(supported_options & SUPPORTS_ORDER))
        supported.order = ORDER_NORMAL;
    if (!(supported_options & SUPPORTS_TIES))
        supported.ties = TIES_USUAL;
    if (!(supported_options & SUPPORTS_REOPENING))
        supported.reopening = REOPEN_USUAL;
    if (!(supported_options & SUPPORTS_H_WEIGHT))
        supported.weighs_h = FALSE;
    if (!(supported_options & SUPPORTS_GOAL_TEST))
        supported.goal_test = TEST_ON_EXPANSION;
    if (!(supported_options & SUPPORTS_DEPTH))
        supported.limits_depth = FALSE;
    if (!(supported_options & SUPPORTS_MIRRORS))
        supported.mirrors = MIRRORS_KEPT;
    if (!(supported_options & SUPPORTS_TABLES))
        supported.tables = TABLES_SMALL;
    if (!(supported_options & SUPPORTS_SWITCHES))
        supported.switched = 0;
    if (strategy->exhaustive || !strategy_supports_find(strategy))
        supported.find = FIND_FIRST;
    /* The textbook search that stands in for an exact solver must be exact too. */
    if (strategy->is_exact != NULL && !strategy->informed && options->heuristic != NULL &&
        !options->heuristic->admissible)
        supported.heuristic = NULL;
    return supported;
}

Repeats strategy_repeats(const Strategy *strategy, const SearchOptions *options)
{
    if (options->repeats != REPEATS_USUAL)
        return options->repeats;
    return strategy->usual_repeats != REPEATS_USUAL ? strategy->usual_repeats : REPEATS_TABLE;
}

Ties strategy_ties(const Strategy *strategy, const SearchOptions *options)
{
    if (options->ties != TIES_USUAL)
        return options->ties;
    return strategy->usual_ties != TIES_USUAL ? strategy->usual_ties : TIES_OLDER;
}

void strategy_run(const Strategy *strategy, const Problem *problem, const void *start,
                  Search *search)
{
    search->result.strategy = strategy;
    search->result.options = search->options;
    search->result.heuristic =
        strategy->informed ? heuristic_in_force(&search->options, problem) : NULL;
    if (search->options.traced && strategy->pseudocode != NULL)
        search->tracer = tracer_new(problem, search->result.heuristic);

    strategy->run(problem, start, search);
    search_end_trace(search);

    g_assert(!search_is_running(search));
    search->result.stats.seconds = search_elapsed(search);
}

gboolean strategy_try_first(const Strategy *strategy, guint64 nodes, const Problem *problem,
                            const void *start, Search *search)
{
    g_autoptr(Search) attempt = search_new_subsearch(search);
    attempt->options = search->options;
    gboolean has_more = search_lower_node_limit(attempt, nodes);

    strategy_run(strategy, problem, start, attempt);
    search_adopt_result(search, attempt);
    if (!has_more || search->result.limit != LIMIT_NODES)
        return FALSE;
    search_resume(search);
    return TRUE;
}
