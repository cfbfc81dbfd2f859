#include "puzzle/wording/rule.h"

#include "puzzle/wording/report.h"

#include <glib/gi18n.h>

static char *describe_f(const SearchOptions *options)
{
    g_autofree char *weight = report_cost(options_h_weight(options));
    return options_h_weight(options) == 1
               ? g_strdup("f\u00a0=\u00a0g\u00a0+\u00a0h")
               : g_strdup_printf("f\u00a0=\u00a0g\u00a0+\u00a0%s×h", weight);
}

/* Only a search without a table can hold two nodes of the same name. */
static const char *describe_ties(const Query *query)
{
    switch (strategy_ties(query->strategy, &query->options)) {
    case TIES_DEEPER:
        return query->strategy->pseudocode->open_list == OPEN_LIST_BY_F
                   ? _("the greater g, then the older")
                   : _("the deeper, then the older");
    case TIES_NEWER:
        return _("the newer");
    case TIES_NAME:
        return strategy_repeats(query->strategy, &query->options) == REPEATS_TABLE
                   ? _("the first name")
                   : _("the first name, then the older");
    default:
        return _("the older");
    }
}

static char *describe_next_node(const Query *query)
{
    const Pseudocode *code = query->strategy->pseudocode;
    g_autofree char *f = describe_f(&query->options);

    if (code->rule != NULL)
        return g_strdup(_(code->rule));
    if (code->open_list == OPEN_LIST_STACK)
        return g_strdup_printf(
            _("It goes depth-first while %s fits the bound, which then rises to the least f pruned."),
            f);
    if (code->open_list == OPEN_LIST_TWO_SIDES)
        return g_strdup_printf(_("The least g comes first; ties go to the start’s side, then %s."),
                               describe_ties(query));
    const char *rank = code->open_list == OPEN_LIST_BY_F   ? f
                       : code->open_list == OPEN_LIST_BY_H ? "h"
                                                           : "g";
    /* Translators: a measure such as g, and which node wins a tie. */
    return g_strdup_printf(_("The least %s comes first; ties go to %s."), rank,
                           describe_ties(query));
}

static char *describe_order(const Position *start, const SearchOptions *options)
{
    gboolean has_nodes = position_puzzle(start)->moves_a_token;
    gboolean has_edges = puzzle_has_edges(position_puzzle(start));
    gboolean is_tree = has_nodes && position_game(start) != NULL;

    switch (options->order) {
    case ORDER_NAME:
        return g_strdup(has_nodes ? _("in name order") : _("by move name"));
    case ORDER_RANDOM:
        return g_strdup_printf(_("at random (seed %u)"), options->seed);
    case ORDER_REVERSE:
        return g_strdup(is_tree     ? _("right to left")
                        : has_edges ? _("in reverse edge order")
                                    : _("in reverse move order"));
    default:
        return g_strdup(is_tree     ? _("left to right")
                        : has_edges ? _("in edge order")
                                    : _("in move order"));
    }
}

static char *describe_order_and_depth(const Position *start, const SearchOptions *options)
{
    g_autofree char *order = describe_order(start, options);
    /* Translators: the order of the children, and the depth limit. */
    return options->limits_depth ? g_strdup_printf(_("%s, to depth %u"), order, options->depth)
                                 : g_steal_pointer(&order);
}

static const char *describe_goal_test(const Query *query)
{
    switch (query->strategy->pseudocode->open_list) {
    case OPEN_LIST_LAYERS:
        return _("goal test on each full layer");
    case OPEN_LIST_TWO_SIDES:
        return _("stop once no meeting can be cheaper");
    default:
        return query->options.goal_test == TEST_ON_GENERATION ? _("goal test on generation")
                                                              : _("goal test on expansion");
    }
}

static const char *describe_table(const Query *query)
{
    const Pseudocode *code = query->strategy->pseudocode;
    if (code->open_list == OPEN_LIST_STACK && (code->has_rounds || query->options.limits_depth))
        return query->strategy->weighs_costs ? _("Repeats are dropped unless cheaper.")
                                             : _("Repeats are dropped unless shallower.");
    if (!query->strategy->weighs_costs || code->open_list == OPEN_LIST_BY_H)
        return _("States seen before are dropped.");
    if (code->open_list != OPEN_LIST_BY_F)
        return _("Repeats are dropped unless cheaper.");
    return query->options.reopening == REOPEN_NO
               ? _("Repeats are dropped unless cheaper; none is reopened.")
               : _("Repeats are dropped, but a cheaper one is reopened.");
}

static const char *describe_repeats(const Query *query)
{
    switch (strategy_repeats(query->strategy, &query->options)) {
    case REPEATS_NONE:
        return _("No repeated state is dropped.");
    case REPEATS_PARENT:
        return _("A return to the parent is dropped.");
    case REPEATS_PATH:
        return _("States on the path are dropped.");
    default:
        return describe_table(query);
    }
}

char *query_describe_rule(const Position *start, const Query *asked)
{
    Query query = query_with_steps(start, asked);
    const Game *game = position_game(start);
    /* With no evaluation, full-width search is one round of alpha-beta. */
    if (query.strategy->deepens && game->evaluate == NULL)
        query.strategy = &strategy_alphabeta;
    gboolean seeks_path = problem_has(position_problem(start), TRAIT_PATH);
    g_autofree char *next = describe_next_node(&query);
    g_autofree char *order = describe_order_and_depth(start, &query.options);
    g_autofree char *children =
        /* Translators: the order of the children, and when the goal is tested. */
        seeks_path ? g_strdup_printf(_("Children go %s; %s."), order, describe_goal_test(&query))
                   : g_strdup_printf(_("Children go %s."), order);
    if (strategy_has_switches(query.strategy) &&
        game_uses_switch(game, &query.options, SWITCH_ORDERING))
        return g_strjoin(" ", next, children, _("The likeliest best are moved to the front."),
                         NULL);
    return g_strjoin(" ", next, children, seeks_path ? describe_repeats(&query) : NULL, NULL);
}
