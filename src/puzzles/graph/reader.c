#include "puzzles/graph/reader.h"

#include "puzzles/graph/formats.h"
#include "puzzles/graph/graph-puzzle.h"
#include "puzzles/graph/layout.h"
#include "puzzles/graph/options.h"
#include "puzzles/text-input.h"

#include <glib/gi18n.h>

#define QUICK_TEXT 8192
/* A text that adds no more nodes than this may be an edit of the graph on the board. */
#define MOST_NEWCOMERS 3

/* `directed` is for an edge list, which cannot say. */
static Graph *parse(const char *text, gboolean directed, GCancellable *cancellable, GError **error)
{
    if (strlen(text) > POSITION_FILE_LIMIT) {
        puzzle_refuse(error, _("The text is longer than the limit of 1 MiB"));
        return NULL;
    }
    g_autoptr(Graph) graph = graph_new();
    g_autofree char *plain = text_input_normalise(text);
    graph->directed = directed;
    if (!(dot_is(text)          ? dot_read(text, graph, cancellable, error)
          : edge_list_is(plain) ? edge_list_read(plain, graph, error)
                                : notation_read(plain, graph, error)))
        return NULL;
    if (graph->nodes->len == 0) {
        puzzle_refuse(error, _("There is no graph here; write edges such as S-A A-G"));
        return NULL;
    }
    if (graph_is_placed(graph))
        layout_fit(graph);
    return g_steal_pointer(&graph);
}

Position *graph_create(const char *text, const Setting *settings, GError **error)
{
    const char *edges = settings_lookup(settings, "edges");
    guint directed = FALSE;
    if (!option_read_choice(&graph_options[GRAPH_EDGES], edges, &directed, error))
        return NULL;
    g_autoptr(Graph) graph =
        parse(text != NULL ? text : graph_puzzle.examples->position, directed, NULL, error);
    if (graph == NULL)
        return NULL;

    if (edges != NULL && !graph_set_directed(graph, directed, error))
        return NULL;
    if (!graph_choose_end(graph, &graph->start, settings_lookup(settings, "start"), error)) {
        g_prefix_error_literal(error, _("For the start: "));
        return NULL;
    }
    if (!graph_choose_end(graph, &graph->goal, settings_lookup(settings, "goal"), error)) {
        g_prefix_error_literal(error, _("For the goal: "));
        return NULL;
    }
    return graph_position_new(graph);
}

static gboolean are_joined(const GraphRules *rules, NodeId a, NodeId b)
{
    const Adjacency *ways[] = {&rules->forward, &rules->backward};
    for (gsize way = 0; a != NO_NODE && way < G_N_ELEMENTS(ways); way++)
        for (guint i = ways[way]->first[a]; i < ways[way]->first[a + 1]; i++)
            if (move_target(rules->graph, ways[way]->moves[i]) == b)
                return TRUE;
    return FALSE;
}

static gboolean is_edit_of(const Graph *graph, const GraphRules *old)
{
    NodeId was[GRAPH_MOST_NODES] = {0};
    guint newcomers = 0, kept = 0;
    for (guint node = 0; node < graph->nodes->len; node++) {
        was[node] = graph_find(old->graph, graph_node(graph, node)->name);
        newcomers += was[node] == NO_NODE;
    }
    for (guint edge = 0; newcomers <= MOST_NEWCOMERS && edge < graph->edges->len; edge++)
        kept +=
            are_joined(old, was[graph_edge(graph, edge)->from], was[graph_edge(graph, edge)->to]);
    return newcomers <= MOST_NEWCOMERS && 2 * newcomers < graph->nodes->len &&
           2 * kept + 1 >= MAX(graph->edges->len, old->graph->edges->len);
}

static Place beside_a_neighbour(const Graph *graph, NodeId node)
{
    for (Move move = 0; move < 2 * graph->edges->len; move++)
        if (move_source(graph, move) == node && graph_node(graph, move_target(graph, move))->placed)
            return graph_node(graph, move_target(graph, move))->place;
    return (Place){0.5, 0.5};
}

/* Typing a change must not rearrange what the user has laid out. */
static void keep_places(Graph *graph, const Position *current)
{
    if (graph_is_placed(graph) || current->layout == NULL ||
        !is_edit_of(graph, graph_rules(current)))
        return;
    for (guint id = 0; id < graph->nodes->len; id++) {
        Node *node = graph_node(graph, id);
        NodeId was = graph_find(graph_rules(current)->graph, node->name);
        node->placed = was != NO_NODE;
        if (node->placed)
            node->place = g_array_index(current->layout, Place, was);
    }
    for (guint node = 0; node < graph->nodes->len; node++)
        if (!graph_node(graph, node)->placed)
            layout_find_room(graph, (NodeId)node, beside_a_neighbour(graph, (NodeId)node));
}

Position *graph_import(const Position *current, const char *text, GCancellable *cancellable,
                       GError **error)
{
    const Graph *old = graph_rules(current)->graph;
    g_autoptr(Graph) graph = parse(text, FALSE, cancellable, error);
    if (graph == NULL)
        return NULL;
    graph_fall_back(graph, &graph->start, USUAL_START);
    graph_fall_back(graph, &graph->start, graph_name(old, graph_here(current)));
    graph_fall_back(graph, &graph->goal, graph_name(old, old->goal));
    graph->directed = old->directed; /* It counts only until there are edges to tell. */
    keep_places(graph, current);
    return graph_position_new(graph);
}

Position *graph_read(const Position *current, const char *text, GError **error)
{
    return graph_import(current, text, NULL, error);
}

gboolean graph_reads_slowly(const char *text)
{
    return strlen(text) > QUICK_TEXT || dot_is(text);
}
