#include "puzzles/graph/formats/summary.h"

#include "puzzle/wording/report.h"

#include <glib/gi18n.h>

#define MOST_NAMED_GOALS 3

static const char *describe_nodes(GraphReading *reading, const Graph *graph)
{
    g_autofree char *count = report_count(graph->nodes->len);
    return reading_printf(reading, ngettext("%s node", "%s nodes", graph->nodes->len), count);
}

static const char *describe_edges(GraphReading *reading, const Graph *graph)
{
    guint all = graph->edges->len, directed = 0;
    for (guint edge = 0; edge < all; edge++)
        directed += graph_edge(graph, edge)->directed;

    g_autofree char *count = report_count(all);
    g_autofree char *one_way = report_count(directed);
    if (all == 0)
        return _("no edges");
    if (directed == 0)
        return reading_printf(reading, ngettext("%s two-way edge", "%s two-way edges", all), count);
    if (directed == all)
        return reading_printf(reading, ngettext("%s one-way edge", "%s one-way edges", all), count);
    return reading_printf(reading, _("%s edges (%s one-way)"), count, one_way);
}

static const char *describe_costs(GraphReading *reading, const Graph *graph)
{
    if (reading->costs_from != NULL)
        return reading_printf(reading, _("costs from %s"), reading->costs_from);
    for (guint edge = 0; edge < graph->edges->len; edge++)
        if (graph_edge(graph, edge)->cost != 1)
            return _("costs as written");
    return _("every cost 1");
}

static const char *describe_estimates(GraphReading *reading, const Graph *graph)
{
    if (reading->estimates_from != NULL)
        return reading_printf(reading, _("h from %s"), reading->estimates_from);
    for (guint node = 0; node < graph->nodes->len; node++)
        if (graph_node(graph, node)->estimate > 0)
            return _("h as written");
    return _("no h values");
}

static const char *describe_start(GraphReading *reading, const Graph *graph)
{
    return graph->start == NO_NODE
               ? _("no start")
               : reading_printf(reading, _("start %s"), graph_name(graph, graph->start));
}

static const char *describe_goals(GraphReading *reading, const Graph *graph)
{
    guint count = graph_count_goals(graph);
    if (count == 0)
        return _("no goal");
    if (count > MOST_NAMED_GOALS)
        return reading_printf(reading, _("%u goals"), count);
    g_autofree char *names = graph_goal_names(graph);
    return reading_printf(reading, count == 1 ? C_("graph", "goal %s") : _("goals %s"), names);
}

void graph_summarise(GraphReading *reading, const Graph *graph)
{
    /* Translators: the format, nodes, edges, costs, h values, start and goals of a graph. */
    read_report_summarise(reading->report, _("%s: %s, %s; %s; %s; %s, %s"), reading->format,
                          describe_nodes(reading, graph), describe_edges(reading, graph),
                          describe_costs(reading, graph), describe_estimates(reading, graph),
                          describe_start(reading, graph), describe_goals(reading, graph));
}
