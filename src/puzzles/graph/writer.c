#include "puzzle/wording/report.h"
#include "puzzles/graph/formats/formats.h"
#include "puzzles/graph/graph-puzzle.h"
#include "puzzles/graph/rules.h"

#include <glib/gi18n.h>

enum { TABLE_ROWS = 40, TABLE_COLUMNS = 16 };

static void append_name(GString *text, const Graph *graph, NodeId node)
{
    const char *name = graph_node(graph, node)->name;
    if (!notation_needs_quotes(name)) {
        g_string_append(text, name);
        return;
    }
    g_autoptr(GString) escaped = g_string_new(name);
    g_string_replace(escaped, "\\", "\\\\", 0);
    g_string_replace(escaped, "\"", "\\\"", 0);
    g_string_replace(escaped, "”", "\\”", 0);
    g_string_append_printf(text, "\"%s\"", escaped->str);
}

static void append_value(GString *text, const char *before, Cost value)
{
    g_autofree char *number = report_cost(value);
    g_string_append(g_string_append(text, before), number);
}

static char link_of(const Edge *edge)
{
    return edge->directed ? '>' : '-';
}

static void append_move(GString *text, const Graph *graph, Move move)
{
    append_name(text, graph, move_source(graph, move));
    g_string_append_c(text, link_of(graph_edge(graph, move_edge(move))));
    append_name(text, graph, move_target(graph, move));
}

/* It leaves out a start named S and a single goal named G, which are implied. */
static void append_ends(GString *text, const Position *position)
{
    const Graph *graph = graph_rules(position)->graph;
    NodeId start = graph_current(position);
    if (start != NO_NODE && !g_str_equal(graph_name(graph, start), USUAL_START)) {
        g_string_append(text, " start=");
        append_name(text, graph, start);
    }
    if (g_str_equal(graph_name(graph, graph_rules(position)->only_goal), USUAL_GOAL))
        return;
    for (guint node = 0; node < graph->nodes->len; node++)
        if (graph_node(graph, node)->is_goal) {
            g_string_append(text, " goal=");
            append_name(text, graph, (NodeId)node);
        }
}

static guint degree(const Adjacency *adjacency, NodeId node)
{
    return adjacency->first[node + 1] - adjacency->first[node];
}

static void append_node(GString *text, const GraphRules *rules, NodeId node)
{
    if (degree(&rules->forward, node) + degree(&rules->backward, node) == 0) {
        g_string_append(text, " (");
        append_name(text, rules->graph, node);
        g_string_append_c(text, ')');
    }
    if (graph_node(rules->graph, node)->estimate > 0) {
        g_string_append(text, " h(");
        append_name(text, rules->graph, node);
        append_value(text, ")=", graph_node(rules->graph, node)->estimate);
    }
}

/* g_double_hash() drops the fraction, so all costs below 1 would collide. */
static guint hash_cost(const void *cost)
{
    guint64 bits;
    memcpy(&bits, cost, sizeof bits);
    return (guint)(bits ^ bits >> 32);
}

/* A large graph repeats its names and costs many times, so each is formatted only once. */
static void append_edges(GString *text, const Position *position)
{
    const Graph *graph = graph_rules(position)->graph;
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) costs = g_hash_table_new_full(hash_cost, g_double_equal, NULL, g_free);

    for (guint node = 0; node < graph->nodes->len; node++) {
        GString *name = g_string_new(NULL);
        append_name(name, graph, (NodeId)node);
        g_ptr_array_add(names, g_string_free(name, FALSE));
    }
    for (guint id = 0; id < graph->edges->len; id++) {
        Edge *edge = graph_edge(graph, id);
        g_string_append_c(text, ' ');
        g_string_append(text, names->pdata[edge->from]);
        g_string_append_c(text, link_of(edge));
        g_string_append(text, names->pdata[edge->to]);
        if (position_problem(position)->cost == NULL)
            continue;
        if (!g_hash_table_contains(costs, &edge->cost))
            g_hash_table_insert(costs, &edge->cost, report_cost(edge->cost));
        g_string_append_c(text, ':');
        g_string_append(text, g_hash_table_lookup(costs, &edge->cost));
    }
}

char *graph_write(const Position *position)
{
    const Graph *graph = graph_rules(position)->graph;
    GString *text = g_string_new(NULL);

    append_edges(text, position);
    for (guint node = 0; node < graph->nodes->len; node++)
        append_node(text, graph_rules(position), (NodeId)node);
    append_ends(text, position);
    return g_strchug(g_string_free(text, FALSE));
}

static void append_row(GString *text, const Position *position, NodeId node)
{
    const GraphRules *rules = graph_rules(position);
    const Graph *graph = rules->graph;

    g_string_append(text, node == graph_current(position) ? "> "
                          : graph_is_goal(graph, node)    ? "* "
                                                          : "  ");
    append_name(text, graph, node);
    if (rules->has_estimates) {
        append_value(text, " (h=", graph_node(graph, node)->estimate);
        g_string_append_c(text, ')');
    }
    g_string_append(text, degree(&rules->forward, node) > 0 ? " ->" : "");
    for (guint i = 0; i < MIN(degree(&rules->forward, node), TABLE_COLUMNS); i++) {
        Move move = rules->forward.moves[rules->forward.first[node] + i];
        g_string_append_c(text, ' ');
        append_name(text, graph, move_target(graph, move));
        if (position_problem(position)->cost != NULL)
            append_value(text, ":", graph_edge(graph, move_edge(move))->cost);
    }
    g_string_append(text, degree(&rules->forward, node) > TABLE_COLUMNS ? " ...\n" : "\n");
}

char *graph_write_table(const Position *position)
{
    const Graph *graph = graph_rules(position)->graph;
    g_autofree char *nodes = report_count(graph->nodes->len);
    g_autofree char *edges = report_count(graph->edges->len);
    gboolean brief = graph->nodes->len > TABLE_ROWS;
    gboolean listed[GRAPH_MOST_NODES] = {0};
    GString *text = g_string_new(NULL);

    /* Nodes are listed in the order that the edges name them, and isolated nodes last. */
    for (guint i = 0; i < 2 * graph->edges->len + graph->nodes->len; i++) {
        NodeId node =
            i < 2 * graph->edges->len ? move_source(graph, i) : (NodeId)(i - 2 * graph->edges->len);
        if (!listed[node] &&
            (!brief || node == graph_current(position) || graph_is_goal(graph, node)))
            append_row(text, position, node);
        listed[node] = TRUE;
    }
    g_string_append_printf(text,
                           graph_count_goals(graph) > 1
                               ? _("Nodes: %s, edges: %s; > is the start and * a goal\n")
                               : _("Nodes: %s, edges: %s; > is the start and * the goal\n"),
                           nodes, edges);
    return g_string_free(text, FALSE);
}

char *graph_write_move(const Position *before, Move move)
{
    GString *text = g_string_new(NULL);
    append_move(text, graph_rules(before)->graph, move);
    return g_string_free(text, FALSE);
}
