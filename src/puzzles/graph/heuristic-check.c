/* Says whether a graph's h values are admissible and consistent, and where they are not. */
#include "puzzle/wording/report.h"
#include "puzzles/graph/graph-puzzle.h"
#include "puzzles/graph/rules.h"

#include <glib/gi18n.h>

static Overestimate first_overestimate(const GraphRules *rules)
{
    const Node *node = graph_node(rules->graph, rules->first_overestimate);
    return (Overestimate){node->name, node->estimate, rules->its_distance};
}

static Inconsistency first_inconsistency(const GraphRules *rules)
{
    const Graph *graph = rules->graph;
    Move move = rules->first_inconsistency;
    const Node *from = graph_node(graph, move_source(graph, move));
    const Node *to = graph_node(graph, move_target(graph, move));
    return (Inconsistency){from->name, to->name, from->estimate,
                           graph_edge(graph, move_edge(move))->cost, to->estimate};
}

static char *describe_overestimate(Overestimate fault)
{
    g_autofree char *estimate = report_cost(fault.estimate);
    g_autofree char *distance = report_cost(fault.distance);
    /* Translators: a node, its h value, and the cost of the cheapest path from it to a goal. */
    return g_strdup_printf(_("at %s, %s > the true cost %s"), fault.node, estimate, distance);
}

static char *describe_inconsistency(Inconsistency fault, guint others)
{
    g_autofree char *before = report_cost(fault.from_estimate);
    g_autofree char *cost = report_cost(fault.cost);
    g_autofree char *after = report_cost(fault.to_estimate);
    g_autofree char *count = report_count(others);
    /* Translators: an edge's two ends, then h at the first, the edge's cost and h at the second. */
    g_autofree char *edge =
        g_strdup_printf(_("on %s→%s, %s > %s + %s"), fault.from, fault.to, before, cost, after);
    return others == 0 ? g_steal_pointer(&edge)
                       : g_strdup_printf(ngettext("%s (and on %s more edge)",
                                                  "%s (and on %s more edges)", others),
                                         edge, count);
}

static char *summarise(const HeuristicCheck *check, guint inconsistent_edges)
{
    g_autofree char *node = check->admissible ? NULL : describe_overestimate(check->overestimate);
    g_autofree char *edge = inconsistent_edges > 0 ? describe_inconsistency(check->inconsistency,
                                                                            inconsistent_edges - 1)
                                                   : NULL;
    if (check->consistent)
        return g_strdup(_("h is admissible and consistent"));
    if (check->admissible)
        return g_strdup_printf(_("h is admissible but not consistent: %s"), edge);
    if (edge == NULL)
        return g_strdup_printf(_("h is neither admissible nor consistent: %s"), node);
    return g_strdup_printf(_("h is not admissible: %s. Nor is it consistent: %s"), node, edge);
}

HeuristicCheck graph_check_heuristic(const Position *position)
{
    const GraphRules *rules = graph_rules(position);
    HeuristicCheck check = {.admissible = graph_is_admissible(rules),
                            .consistent = graph_is_consistent(rules)};
    if (!check.admissible)
        check.overestimate = first_overestimate(rules);
    if (rules->inconsistent_edges > 0)
        check.inconsistency = first_inconsistency(rules);
    check.summary = summarise(&check, rules->inconsistent_edges);
    return check;
}
