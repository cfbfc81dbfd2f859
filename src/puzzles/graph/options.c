#include "puzzles/graph/options.h"

#include <glib/gi18n.h>

gboolean graph_choose_end(const Graph *graph, NodeId *end, const char *name, GError **error)
{
    return name == NULL || (*end = graph_find(graph, name)) != NO_NODE ||
           puzzle_refuse(error, _("The graph has no node “%s”"), name);
}

static const Graph *graph_in(const Instance *instance)
{
    return ((const GraphRules *)instance)->graph;
}

static char *get_start(const Instance *instance)
{
    return g_strdup(graph_name(graph_in(instance), graph_in(instance)->start));
}

static Position *set_start(const Position *position, const char *name, GError **error)
{
    g_autoptr(Graph) graph = graph_of(position);
    return graph_choose_end(graph, &graph->start, name, error) ? graph_position_new(graph) : NULL;
}

static char *get_goal(const Instance *instance)
{
    return g_strdup(graph_name(graph_in(instance), graph_in(instance)->goal));
}

static Position *set_goal(const Position *position, const char *name, GError **error)
{
    g_autoptr(Graph) graph = graph_of(position);
    return graph_choose_end(graph, &graph->goal, name, error) ? graph_position_new(graph) : NULL;
}

static const OptionChoice edge_choices[] = {
    [FALSE] = {"undirected", N_("Undirected")},
    [TRUE] = {"directed", N_("Directed")},
    {0},
};

static char *get_edges(const Instance *instance)
{
    return g_strdup(edge_choices[graph_in(instance)->directed].id);
}

static Position *set_edges(const Position *position, const char *value, GError **error)
{
    g_autoptr(Graph) graph = graph_of(position);
    guint directed = FALSE;
    if (!option_read_choice(&graph_options[GRAPH_EDGES], value, &directed, error))
        return NULL;
    if ((gboolean)directed != graph->directed && !graph_set_directed(graph, directed, error))
        return NULL;
    return graph_position_new(graph);
}

const PuzzleOption graph_options[] = {
    [GRAPH_START] = {"start", N_("Start"), N_("The node to start from (S)"), "NAME", OPTION_TEXT,
                     .get = get_start, .get_custom = get_start, .set = set_start},
    [GRAPH_GOAL] = {"goal", N_("Goal"), N_("The node to reach (G)"), "NAME", OPTION_TEXT,
                    .get = get_goal, .get_custom = get_goal, .set = set_goal},
    [GRAPH_EDGES] = {"edges", N_("Edges"),
                     N_("Whether edges go both ways, or only the way they were written"),
                     "undirected|directed", OPTION_CHOICE, .choices = edge_choices,
                     .get = get_edges, .set = set_edges},
    {0},
};
