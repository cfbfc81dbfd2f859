/* The steps that the readers of all formats share. formats.h declares them. */
#include "puzzle/refusal.h"
#include "puzzles/graph/formats/formats.h"

#include <glib/gi18n.h>

GraphReading *reading_new(const Setting *settings, GCancellable *cancellable)
{
    GraphReading *reading = g_new0(GraphReading, 1);
    reading->graph = graph_new();
    reading->report = read_report_new();
    reading->settings = settings;
    reading->cancellable = cancellable;
    reading->decimal = DECIMAL_EITHER;
    reading->pairs = g_array_new(FALSE, FALSE, sizeof(Edge));
    reading->strings = g_ptr_array_new_with_free_func(g_free);
    return reading;
}

void reading_free(GraphReading *reading)
{
    graph_free(reading->graph);
    read_report_unref(reading->report);
    g_array_unref(reading->pairs);
    g_ptr_array_unref(reading->strings);
    g_free(reading);
}

const char *reading_printf(GraphReading *reading, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_ptr_array_add(reading->strings, text);
    return text;
}

gboolean refusal_add_line(guint line, GError **error)
{
    if (line > 0)
        g_prefix_error(error, _("Line %u: "), line);
    return FALSE;
}

gboolean refuse_line(guint line, GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    puzzle_refuse(error, "%s", message);
    return refusal_add_line(line, error);
}

gboolean refuse_unknown_form(const char *text, guint line, GError **error)
{
    return refuse_line(
        line, error,
        _("“%s” is in no known form of a graph. Write edges as S-A:3, or one “from to "
          "cost” on each line."),
        refusal_excerpt(text).text);
}

void reading_warn_of_title(GraphReading *reading, const char *text, guint line)
{
    read_report_warn(reading->report, _("Line %u: “%s” was skipped as a title"), line,
                     refusal_excerpt(text).text);
}

void reading_warn_of_lone_node(GraphReading *reading, const char *name, guint line)
{
    read_report_warn(reading->report,
                     _("Line %u only names the node “%s”; to make it the start or a goal, write "
                       "start= or goal= before it"),
                     line, name);
}

void reading_warn_of_column(GraphReading *reading, const char *title, int column)
{
    if (*title != '\0')
        read_report_warn(reading->report, _("The column “%s” was not used"),
                         refusal_excerpt(title).text);
    else
        read_report_warn(reading->report, _("Column %d has no title, and was not used"),
                         column + 1);
}

void reading_warn_of_missing_estimates(GraphReading *reading)
{
    const Graph *graph = reading->graph;
    NodeId usual_goal = graph_count_goals(graph) == 0 ? graph_find(graph, USUAL_GOAL) : NO_NODE;
    for (guint id = 0; id < graph->nodes->len && reading->estimates_from != NULL; id++) {
        const Node *node = graph_node(graph, id);
        if (!reading->has_estimate[id] && !node->is_goal && id != usual_goal)
            read_report_warn(reading->report, _("“%s” has no h value, so it gets 0"), node->name);
    }
}

NodeId reading_add_node(GraphReading *reading, const char *name, guint line, GError **error)
{
    NodeId node = graph_find_or_add(reading->graph, name, error);
    if (node == NO_NODE)
        refusal_add_line(line, error);
    return node;
}

gboolean reading_add_edge(GraphReading *reading, const char *from, const char *to,
                          EdgeDirection direction, const char *cost, guint line, GError **error)
{
    Edge edge = {.directed = direction == EDGE_ONE_WAY, .cost = 1};
    if ((cost != NULL && !graph_read_marked_cost(cost, reading->decimal, &edge.cost, error)) ||
        (edge.from = graph_find_or_add(reading->graph, from, error)) == NO_NODE ||
        (edge.to = graph_find_or_add(reading->graph, to, error)) == NO_NODE)
        return refusal_add_line(line, error);
    if (direction != EDGE_UNSTATED)
        return graph_add_edge(reading->graph, edge, error) || refusal_add_line(line, error);
    g_array_append_val(reading->pairs, edge);
    return TRUE;
}

gboolean reading_set_estimate(GraphReading *reading, const char *name, const char *estimate,
                              guint line, GError **error)
{
    Cost value = 0;
    NodeId id = graph_find_or_add(reading->graph, name, error);
    if (id == NO_NODE || !graph_read_marked_cost(estimate, reading->decimal, &value, error))
        return refusal_add_line(line, error);

    Node *node = graph_node(reading->graph, id);
    if (reading->has_estimate[id] && node->estimate != value)
        return refuse_line(line, error, _("“%s” has two different h values"), node->name);
    reading->has_estimate[id] = TRUE;
    node->estimate = value;
    return TRUE;
}

gboolean reading_set_place(GraphReading *reading, const char *name, Place place, guint line,
                           GError **error)
{
    NodeId id = reading_add_node(reading, name, line, error);
    if (id == NO_NODE)
        return FALSE;

    Node *node = graph_node(reading->graph, id);
    if (!(ABS(place.x) <= GRAPH_LARGEST_COST && ABS(place.y) <= GRAPH_LARGEST_COST))
        return refuse_line(line, error, _("The place of “%s” is beyond the limit of 1,000,000,000"),
                           node->name);
    if (node->placed && (node->place.x != place.x || node->place.y != place.y))
        return refuse_line(line, error, _("“%s” has two different places"), node->name);
    node->placed = TRUE;
    node->place = place;
    return TRUE;
}

gboolean reading_set_start(GraphReading *reading, const char *name, guint line, GError **error)
{
    Graph *graph = reading->graph;
    NodeId start = NO_NODE;
    if (!graph_choose_end(graph, &start, name, error))
        return refusal_add_line(line, error);
    if (graph->start != NO_NODE && graph->start != start)
        return refuse_line(line, error, _("There are two starts, “%s” and “%s”; a search has one"),
                           graph_name(graph, graph->start), graph_name(graph, start));
    graph->start = start;
    return TRUE;
}

gboolean reading_add_goal(GraphReading *reading, const char *name, guint line, GError **error)
{
    return graph_add_named_goals(reading->graph, name, error) || refusal_add_line(line, error);
}
