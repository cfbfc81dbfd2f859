#include "puzzle/answer/guarantees.h"

#include <glib/gi18n.h>

static Guarantee yes(const char *reason)
{
    return (Guarantee){TRUE, reason};
}

static Guarantee no(const char *reason)
{
    return (Guarantee){FALSE, reason};
}

/* Expanding shallow or cheap nodes first keeps a search from being trapped in a loop. */
typedef enum { EXPANDS_UNORDERED, EXPANDS_BY_DEPTH, EXPANDS_BY_COST } ExpansionOrder;

static ExpansionOrder expansion_order(const Strategy *strategy)
{
    const Pseudocode *code = strategy->pseudocode;
    if (code->open_list == OPEN_LIST_BY_H ||
        (code->open_list == OPEN_LIST_STACK && !code->has_rounds))
        return EXPANDS_UNORDERED;
    return strategy->weighs_costs ? EXPANDS_BY_COST : EXPANDS_BY_DEPTH;
}

static Guarantee completeness(const Strategy *strategy, const SearchOptions *options,
                              const Problem *problem)
{
    if (strategy->pseudocode == NULL)
        return strategy->always_solves
                   ? yes(_("It follows a method that solves every position that can be solved."))
                   : no(_("Its method is not proved to solve every position."));
    if (options->limits_depth)
        return no(_("It misses a solution that lies beyond the depth limit."));

    ExpansionOrder order = expansion_order(strategy);
    Repeats repeats = strategy_repeats(strategy, options);
    if (order == EXPANDS_BY_DEPTH)
        return yes(_("It finishes each depth before the next, so it reaches any solution."));
    if (order == EXPANDS_BY_COST && !problem->has_free_moves)
        return yes(_("Every move adds to the cost, so it cannot follow one path for ever."));
    if (repeats == REPEATS_PATH || repeats == REPEATS_TABLE)
        return yes(_("It drops loops, and there are only so many states."));
    return no(order == EXPANDS_BY_COST
                  ? _("It keeps loops, and can go round one that costs nothing for ever.")
                  : _("It keeps loops, and can go round one for ever."));
}

static Guarantee informed_optimality(const Heuristic *heuristic, const SearchOptions *options)
{
    if (options_h_weight(options) == 0)
        return yes(_("With a weight of 0 it ignores h, and tries the cheapest paths first."));
    if (options_h_weight(options) > 1 && !heuristic_bounds_cost(heuristic, options))
        return no(
            heuristic->admissible
                ? _("A weight above 1 can miss a cheaper path, and so can an inconsistent h without reopening.")
                : _("A weight above 1 can miss a cheaper path, and so can an h that overestimates."));
    if (!heuristic->admissible)
        return no(_("The heuristic overestimates somewhere, so it can miss a cheaper path."));
    if (!heuristic_bounds_cost(heuristic, options))
        return no(
            _("The heuristic is not consistent, so without reopening it can miss a cheaper path."));
    if (!heuristic_finds_cheapest(heuristic, options))
        return no(_("With a weight W above 1, its path can cost up to W times the cheapest."));
    return yes(options->reopening == REOPEN_NO
                   ? _("The heuristic is consistent, so no state needs to be reopened.")
                   : _("The heuristic never overestimates, so no cheaper path is passed over."));
}

/* The goal test makes no difference: no strategy that weighs costs tests early, and for the others
 * a goal is at the same depth either way. */
static Guarantee optimality_alone(const Strategy *strategy, const SearchOptions *options,
                                  const Problem *problem)
{
    if (strategy->pseudocode == NULL)
        return strategy->is_exact != NULL && strategy->is_exact(problem)
                   ? yes(_("Its method is proved to be the shortest on this puzzle."))
                   : no(_("Its method is not proved to be the shortest on this puzzle."));
    if (!strategy->seeks_shortest)
        return no(_("It takes the first solution that it meets, however long."));
    if (!strategy->weighs_costs)
        return problem_has_equal_costs(problem)
                   ? yes(_("It finds the fewest moves, and all moves cost the same."))
                   : no(_("It finds the fewest moves, but moves differ in cost."));
    if (!strategy->informed)
        return yes(_("It tries the cheapest paths first, and stops when none can be cheaper."));
    return informed_optimality(heuristic_in_force(options, problem), options);
}

static Guarantee optimality(const Strategy *strategy, const SearchOptions *options,
                            const Problem *problem)
{
    Guarantee alone = optimality_alone(strategy, options, problem);
    if (alone.holds || options->find == FIND_FIRST)
        return alone;
    if (strategy->finds_all)
        return no(_("It finds every solution without loops, and not just the shortest."));
    if (strategy->weighs_costs || problem_has_equal_costs(problem))
        return yes(_("Only thanks to the exact second pass that finds all the shortest."));
    return alone;
}

static Guarantees game_guarantees(const Strategy *strategy, const SearchOptions *options,
                                  const Game *game)
{
    if (strategy_has_switches(strategy) && game_uses_switch(game, options, SWITCH_FUTILITY))
        return (Guarantees){no(_("Futility pruning can skip a move that would change the value.")),
                            no(_("A result that relies on futility pruning is not proved."))};
    return (Guarantees){yes(_("It passes over only what cannot change the value.")),
                        options->limits_depth || strategy_usual_depth(strategy, game) > 0
                            ? no(_("At the depth limit it estimates, so it can be wrong."))
                            : yes(_("It follows the game to its end, so its value is exact."))};
}

Guarantees guarantees_of(const Query *query, const Problem *problem)
{
    SearchOptions options = strategy_options(query->strategy, &query->options);
    switch (query->strategy->kind) {
    case KIND_PATH:
        return (Guarantees){completeness(query->strategy, &options, problem),
                            optimality(query->strategy, &options, problem)};
    case KIND_CONSTRAINTS:
        return (Guarantees){yes(_("It passes over only what cannot be a solution.")),
                            yes(_("All solutions are equally good."))};
    case KIND_GAME:
        return game_guarantees(query->strategy, &options, problem->game);
    case KIND_AND_OR:
        return (Guarantees){
            yes(_("It raises its bound until a plan fits, or nothing is left out.")),
            yes(_("It tries each bound in turn, from one that cannot be beaten."))};
    case KINDS:
        break;
    }
    g_assert_not_reached();
}
