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
                   ? _("the greater g, then the one reached first")
                   : _("the deeper node, then the one reached first");
    case TIES_NEWER:
        return _("the one discovered last");
    case TIES_NAME:
        return strategy_repeats(query->strategy, &query->options) == REPEATS_TABLE
                   ? _("the first by name")
                   : _("the first by name, then the one reached first");
    default:
        return _("the one reached first");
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
            _("The deepest node’s next child comes first, unless its %s is over the bound, which each round raises to the least f pruned."),
            f);
    if (code->open_list == OPEN_LIST_TWO_SIDES)
        return g_strdup_printf(
            _("The least g on either side comes first; ties go to the start’s side, then %s."),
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
    gboolean is_tree = has_nodes && position_game(start) != NULL;

    switch (options->order) {
    case ORDER_NAME:
        return g_strdup(has_nodes ? _("in name order") : _("in the name order of their moves"));
    case ORDER_RANDOM:
        return g_strdup_printf(_("in random order (seed %u)"), options->seed);
    case ORDER_REVERSE:
        return g_strdup(is_tree     ? _("from right to left")
                        : has_nodes ? _("in the reverse order of the edges")
                                    : _("in the reverse order of the moves"));
    default:
        return g_strdup(is_tree     ? _("from left to right")
                        : has_nodes ? _("in the order of the edges")
                                    : _("in the order of the moves"));
    }
}

static char *describe_order_and_depth(const Position *start, const SearchOptions *options)
{
    g_autofree char *order = describe_order(start, options);
    /* Translators: the order of the children, and the depth limit. */
    return options->limits_depth ? g_strdup_printf(_("%s, down to depth %u"), order, options->depth)
                                 : g_steal_pointer(&order);
}

static const char *describe_goal_test(const Query *query)
{
    switch (query->strategy->pseudocode->open_list) {
    case OPEN_LIST_LAYERS:
        return _("a layer is tested for the goal once it is complete");
    case OPEN_LIST_TWO_SIDES:
        return _("the search ends when no meeting could be cheaper");
    default:
        return query->options.goal_test == TEST_ON_GENERATION
                   ? _("the goal is tested on generation")
                   : _("the goal is tested on expansion");
    }
}

static const char *describe_table(const Query *query)
{
    const Pseudocode *code = query->strategy->pseudocode;
    if (code->open_list == OPEN_LIST_STACK && (code->has_rounds || query->options.limits_depth))
        return query->strategy->weighs_costs
                   ? _("A state seen before is dropped, unless its new path is cheaper.")
                   : _("A state seen before is dropped, unless its new path is shorter.");
    if (!query->strategy->weighs_costs || code->open_list == OPEN_LIST_BY_H)
        return _("A state seen before is dropped.");
    if (code->open_list != OPEN_LIST_BY_F)
        return _("A state seen before is dropped, unless its new path is cheaper.");
    return query->options.reopening == REOPEN_NO
               ? _("A state seen before is dropped, unless it is still queued and its new path is cheaper: none is reopened.")
               : _("A state seen before is dropped, unless its new path is cheaper, which reopens it if it was expanded.");
}

static const char *describe_repeats(const Query *query)
{
    switch (strategy_repeats(query->strategy, &query->options)) {
    case REPEATS_NONE:
        return _("No repeated state is dropped.");
    case REPEATS_PARENT:
        return _("A child that only goes back to the parent is dropped.");
    case REPEATS_PATH:
        return _("A state that is already on the path is dropped.");
    default:
        return describe_table(query);
    }
}

char *query_describe_rule(const Position *start, const Query *asked)
{
    Query query = query_with_steps(start, asked);
    gboolean seeks_path = problem_has(position_problem(start), TRAIT_PATH);
    g_autofree char *next = describe_next_node(&query);
    g_autofree char *order = describe_order_and_depth(start, &query.options);
    g_autofree char *children =
        /* Translators: the order of the children, and when the goal is tested. */
        seeks_path ? g_strdup_printf(_("Children are taken %s, and %s."), order,
                                     describe_goal_test(&query))
                   : g_strdup_printf(_("Children are taken %s."), order);
    return g_strjoin(" ", next, children, seeks_path ? describe_repeats(&query) : NULL, NULL);
}
