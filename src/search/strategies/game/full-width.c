/* Full-width search: iterative deepening over alpha-beta, with parts that can be switched off. */
#include "search/strategies/game/minimax.h"
#include "search/strategy.h"

#include <glib/gi18n.h>

static guint last_depth(const Game *game, const SearchOptions *options)
{
    const SearchLimits *limits = &options->limits;
    gboolean has_limit = !limits->of_comparison && (limits->seconds > 0 || limits->nodes > 0);
    if (options->limits_depth)
        return MIN(options->depth, LONGEST_GAME);
    return game->usual_depth > 0 && !has_limit ? game->usual_depth : LONGEST_GAME;
}

/* A win within the horizon ends the search even if futility pruning leaves it unproved. */
static gboolean is_final(const Game *game, const Evaluation *evaluation)
{
    return evaluation->proved || value_wins_within(game, evaluation->value, evaluation->look_ahead);
}

static void run(const Problem *problem, const void *start, Search *search)
{
    const Game *game = problem->game;
    const SearchOptions *options = &search->options;
    Minimax minimax = minimax_new(search, problem, TRUE);
    guint last = last_depth(game, options);
    /* Without an evaluation, a round that stops short of the game's end would have no value. */
    gboolean deepens = game->evaluate != NULL;

    /* The result does not name a switch that can do nothing in this game. */
    for (SearchSwitch which = 0; which < SWITCHES; which++)
        if (!game_has_switch(game, which))
            search->result.options.switched &= ~(1U << which);
    if (game_uses_switch(game, options, SWITCH_TRANSPOSITIONS))
        minimax.table = transposition_table_new(search, problem);
    if (game_uses_switch(game, options, SWITCH_ORDERING))
        minimax.ordering = move_ordering_new(search, problem);
    minimax.quiesces = game_uses_switch(game, options, SWITCH_QUIESCENCE);
    minimax.skips_futile = game_uses_switch(game, options, SWITCH_FUTILITY);

    for (guint depth = deepens ? MIN(1, last) : last; search_is_running(search); depth++) {
        search->depth = deepens ? depth : 0;
        TRACE(search, start_game, start, TRUE, deepens ? (Cost)depth : INFINITY);
        if (minimax_search(&minimax, start, depth) &&
            (depth == last || is_final(game, &search->result.evaluation)))
            search_solved(search, search->result.evaluation.proved);
    }
}

const Strategy strategy_full_width = {
    .id = "full-width",
    .name = N_("Full-width"),
    .summary = N_("Alpha-beta, one move deeper each round, as game programs search"),
    .kind = KIND_GAME,
    .supported_options = SUPPORTS_ORDER | SUPPORTS_DEPTH | SUPPORTS_SWITCHES,
    .usual_repeats = REPEATS_NONE,
    .pseudocode = &pseudocode_full_width,
    .deepens = TRUE,
    .run = run,
};
