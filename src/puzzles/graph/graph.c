#include "puzzles/graph/graph.h"

#include "puzzle/refusal.h"
#include "puzzle/text/text-input.h"
#include "puzzle/wording/report.h"

#include <glib/gi18n.h>
#include <string.h>

static void clear_node(void *node)
{
    g_free(((Node *)node)->name);
}

Graph *graph_new(void)
{
    Graph *graph = g_new(Graph, 1);
    *graph = (Graph){
        .nodes = g_array_new(FALSE, FALSE, sizeof(Node)),
        .edges = g_array_new(FALSE, FALSE, sizeof(Edge)),
        .start = NO_NODE,
        .node_ids = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free),
        .edge_ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
    };
    g_array_set_clear_func(graph->nodes, clear_node);
    return graph;
}

void graph_free(Graph *graph)
{
    g_hash_table_unref(graph->node_ids);
    g_hash_table_unref(graph->edge_ids);
    g_array_unref(graph->nodes);
    g_array_unref(graph->edges);
    g_free(graph);
}

static char *tidy_name(const char *name)
{
    return g_strstrip(g_strdelimit(text_input_normalise(name), "\n\t", ' '));
}

static NodeId look_up(const Graph *graph, const char *tidy)
{
    const NodeId *node = g_hash_table_lookup(graph->node_ids, tidy);
    return node != NULL ? *node : NO_NODE;
}

static void index_node(Graph *graph, NodeId node)
{
    g_hash_table_insert(graph->node_ids, graph_node(graph, node)->name,
                        g_memdup2(&node, sizeof node));
}

/* The graph takes ownership of the node's name. */
static NodeId append_node(Graph *graph, Node node)
{
    NodeId id = (NodeId)graph->nodes->len;
    g_array_append_val(graph->nodes, node);
    index_node(graph, id);
    return id;
}

static gboolean check_name(const char *tidy, GError **error)
{
    if (*tidy == '\0')
        return puzzle_refuse(error, _("A node needs a name"));
    return g_utf8_strlen(tidy, -1) <= GRAPH_LONGEST_NAME ||
           puzzle_refuse(error, _("A name is longer than the limit of %u characters"),
                         GRAPH_LONGEST_NAME);
}

NodeId graph_find(const Graph *graph, const char *name)
{
    g_autofree char *tidy = tidy_name(name);
    return look_up(graph, tidy);
}

NodeId graph_find_or_add(Graph *graph, const char *name, GError **error)
{
    g_autofree char *tidy = tidy_name(name);
    NodeId known = look_up(graph, tidy);
    if (known != NO_NODE || !check_name(tidy, error))
        return known;
    if (graph->nodes->len == GRAPH_MOST_NODES) {
        g_autofree char *limit = report_count(GRAPH_MOST_NODES);
        puzzle_refuse(error, _("The graph has more than the limit of %s nodes"), limit);
        return NO_NODE;
    }
    return append_node(graph, (Node){.name = g_steal_pointer(&tidy)});
}

gboolean graph_rename(Graph *graph, NodeId node, const char *name, GError **error)
{
    g_autofree char *tidy = tidy_name(name);
    NodeId known = look_up(graph, tidy);
    if (!check_name(tidy, error))
        return FALSE;
    if (known != NO_NODE && known != node)
        return puzzle_refuse(error, _("There is already a node “%s”"), tidy);

    g_hash_table_remove(graph->node_ids, graph_node(graph, node)->name);
    g_free(graph_node(graph, node)->name);
    graph_node(graph, node)->name = g_steal_pointer(&tidy);
    index_node(graph, node);
    return TRUE;
}

gboolean graph_add_edge(Graph *graph, Edge edge, GError **error)
{
    gboolean turned = !edge.directed && edge.from > edge.to;
    g_autofree char *key = g_strdup_printf("%u %u %d %a", turned ? edge.to : edge.from,
                                           turned ? edge.from : edge.to, edge.directed, edge.cost);
    const guint *duplicate = g_hash_table_lookup(graph->edge_ids, key);
    if (duplicate != NULL) {
        graph_edge(graph, *duplicate)->written_twice |=
            graph_edge(graph, *duplicate)->from != edge.from;
        return TRUE;
    }
    if (graph->edges->len == GRAPH_MOST_EDGES) {
        g_autofree char *limit = report_count(GRAPH_MOST_EDGES);
        return puzzle_refuse(error, _("The graph has more than the limit of %s edges"), limit);
    }
    g_hash_table_insert(graph->edge_ids, g_steal_pointer(&key),
                        g_memdup2(&graph->edges->len, sizeof(guint)));
    g_array_append_val(graph->edges, edge);
    return TRUE;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const Node *)a)->name, ((const Node *)b)->name);
}

static NodeId node_in(const Graph *copy, const Graph *graph, NodeId node)
{
    return node != NO_NODE ? look_up(copy, graph_node(graph, node)->name) : NO_NODE;
}

Graph *graph_copy(const Graph *graph, NodeId without)
{
    Graph *copy = graph_new();
    for (guint id = 0; id < graph->nodes->len; id++) {
        Node node = *graph_node(graph, id);
        if (id == without)
            continue;
        node.name = g_strdup(node.name);
        g_array_append_val(copy->nodes, node);
    }
    g_array_sort(copy->nodes, compare_names);
    for (guint id = 0; id < copy->nodes->len; id++)
        index_node(copy, (NodeId)id);

    for (guint id = 0; id < graph->edges->len; id++) {
        Edge edge = *graph_edge(graph, id);
        edge.from = node_in(copy, graph, edge.from);
        edge.to = node_in(copy, graph, edge.to);
        if (edge.from != NO_NODE && edge.to != NO_NODE)
            graph_add_edge(copy, edge, NULL);
        copy->directed |= edge.directed && edge.from != NO_NODE && edge.to != NO_NODE;
    }
    if (copy->edges->len == 0)
        copy->directed = graph->directed;
    copy->start = node_in(copy, graph, graph->start);
    return copy;
}

gboolean graph_choose_end(const Graph *graph, NodeId *end, const char *name, GError **error)
{
    return name == NULL || (*end = graph_find(graph, name)) != NO_NODE ||
           puzzle_refuse(error, _("The graph has no node “%s”"), name);
}

void graph_fall_back(const Graph *graph, NodeId *end, const char *name)
{
    if (*end == NO_NODE)
        *end = graph_find(graph, name);
}

gboolean graph_is_goal(const Graph *graph, NodeId node)
{
    return node != NO_NODE && graph_node(graph, node)->is_goal;
}

void graph_add_goal(Graph *graph, NodeId node)
{
    if (node != NO_NODE)
        graph_node(graph, node)->is_goal = TRUE;
}

guint graph_count_goals(const Graph *graph)
{
    guint count = 0;
    for (guint node = 0; node < graph->nodes->len; node++)
        count += graph_node(graph, node)->is_goal;
    return count;
}

void graph_clear_goals(Graph *graph)
{
    for (guint node = 0; node < graph->nodes->len; node++)
        graph_node(graph, node)->is_goal = FALSE;
}

/* A name may itself have commas, as "(1,2)" does, so this takes the longest name that the list
 * starts with. It returns NO_NODE if there is none, and otherwise sets `end` to the name's end. */
static NodeId find_first_listed(const Graph *graph, const char *list, const char **end)
{
    NodeId found = NO_NODE;
    const char *at = list;
    for (guint commas = 0; commas <= GRAPH_LONGEST_NAME; commas++, at++) {
        at += strcspn(at, ",");
        g_autofree char *name = g_strndup(list, (gsize)(at - list));
        NodeId node = graph_find(graph, name);
        if (node != NO_NODE) {
            found = node;
            *end = at;
        }
        if (*at == '\0')
            break;
    }
    return found;
}

gboolean graph_add_named_goals(Graph *graph, const char *names, GError **error)
{
    for (const char *end = NULL;; names = end + 1) {
        NodeId goal = find_first_listed(graph, names, &end);
        if (goal == NO_NODE) {
            g_autofree char *name = g_strndup(names, strcspn(names, ","));
            return puzzle_refuse(error, _("The graph has no node “%s”"), g_strstrip(name));
        }
        graph_add_goal(graph, goal);
        if (*end == '\0')
            return TRUE;
    }
}

char *graph_goal_names(const Graph *graph)
{
    GString *names = g_string_new(NULL);
    for (guint node = 0; node < graph->nodes->len; node++)
        if (graph_node(graph, node)->is_goal)
            g_string_append_printf(names, "%s%s", names->len > 0 ? ", " : "",
                                   graph_node(graph, node)->name);
    return g_string_free(names, FALSE);
}

gboolean graph_set_directed(Graph *graph, gboolean directed, GError **error)
{
    g_autoptr(GArray) before = graph->edges;
    graph->edges = g_array_new(FALSE, FALSE, sizeof(Edge));
    graph->directed = directed;
    g_hash_table_remove_all(graph->edge_ids);

    for (guint id = 0; id < before->len; id++) {
        Edge old = g_array_index(before, Edge, id);
        if (!graph_add_edge(graph, edge_new(old.from, old.to, directed, old.cost), error) ||
            (old.written_twice &&
             !graph_add_edge(graph, edge_new(old.to, old.from, directed, old.cost), error)))
            return FALSE;
    }
    return TRUE;
}

gboolean graph_is_placed(const Graph *graph)
{
    for (guint node = 0; node < graph->nodes->len; node++)
        if (!graph_node(graph, node)->placed)
            return FALSE;
    return TRUE;
}
