#include "puzzles/graph/board/board.h"

#include "board/speech.h"
#include "puzzle/wording/report.h"
#include "puzzles/graph/board/geometry.h"
#include "puzzles/graph/graph-puzzle.h"

#include <glib/gi18n.h>

#define EDGE_HANDLE 16
#define MOST_EDGES_SPOKEN 12
#define MOST_GOALS_SPOKEN 12

static void list_items(const Scene *scene, GArray *items)
{
    Geometry geometry = geometry_of(scene);
    for (guint node = 0; node < geometry.graph->nodes->len; node++)
        items_add(items, node_area(&geometry, (NodeId)node), scene->editing);
    for (guint edge = 0; scene->editing && edge < geometry.graph->edges->len; edge++) {
        Curve curve = edge_curve(&geometry, edge);
        items_add(items, rect_centred(curve_point(&curve, 0.5), EDGE_HANDLE, EDGE_HANDLE), FALSE);
    }
}

static char *describe_node(const Scene *scene, NodeId node)
{
    const Graph *graph = graph_rules(scene->to)->graph;
    g_autofree char *estimate = report_cost(graph_node(graph, node)->estimate);
    gboolean starts = node == graph_current(scene->trail_length > 0 ? scene->origin : scene->to);
    if (starts && graph_is_goal(graph, node))
        return g_strdup_printf(_("Start and goal node %s, h = %s"), graph_name(graph, node),
                               estimate);
    return g_strdup_printf(starts                       ? _("Start node %s, h = %s")
                           : graph_is_goal(graph, node) ? _("Goal node %s, h = %s")
                                                        : _("Node %s, h = %s"),
                           graph_name(graph, node), estimate);
}

static char *describe_item(const Scene *scene, ItemId item)
{
    const Graph *graph = graph_rules(scene->to)->graph;
    if (item_node(scene, item) != NO_NODE)
        return describe_node(scene, item_node(scene, item));

    const Edge *edge = graph_edge(graph, item_edge(scene, item));
    g_autofree char *cost = report_cost(edge->cost);
    return g_strdup_printf(edge->directed ? _("Edge from %s to %s, cost %s")
                                          : _("Edge between %s and %s, cost %s"),
                           graph_name(graph, edge->from), graph_name(graph, edge->to), cost);
}

static void describe_edges_from(const GraphRules *rules, NodeId here, GString *speech)
{
    const Graph *graph = rules->graph;
    guint first = rules->forward.first[here], count = rules->forward.first[here + 1] - first;
    g_autoptr(GString) ways = g_string_new(NULL);

    for (guint i = 0; i < MIN(count, MOST_EDGES_SPOKEN); i++) {
        Move move = rules->forward.moves[first + i];
        g_autofree char *cost = report_cost(graph_edge(graph, move_edge(move))->cost);
        speech_list(ways, _("%s at cost %s"), graph_name(graph, move_target(graph, move)), cost);
    }
    if (count > MOST_EDGES_SPOKEN)
        speech_list(ways, _("and %u more"), count - MOST_EDGES_SPOKEN);
    if (count == 0)
        speech_say(speech, _("No edge leads on from %s"), graph_name(graph, here));
    else
        speech_say(speech, _("Edges lead from %s to %s"), graph_name(graph, here), ways->str);
}

static void describe_goals(const Graph *graph, GString *speech)
{
    g_autoptr(GString) names = g_string_new(NULL);
    guint count = 0;
    for (guint node = 0; node < graph->nodes->len; node++)
        if (graph_node(graph, node)->is_goal && ++count <= MOST_GOALS_SPOKEN)
            speech_list(names, "%s", graph_node(graph, node)->name);
    if (count > MOST_GOALS_SPOKEN)
        speech_list(names, _("and %u more"), count - MOST_GOALS_SPOKEN);
    if (count > 0)
        speech_say(speech, count == 1 ? _("The goal is node %s") : _("The goals are nodes %s"),
                   names->str);
}

static void describe_position(const Scene *scene, GString *speech)
{
    const GraphRules *rules = graph_rules(scene->to);
    const Graph *graph = rules->graph;
    NodeId here = graph_current(scene->to);

    if (here != NO_NODE) {
        speech_say(speech, _("At node %s"), graph_name(graph, here));
        describe_edges_from(rules, here, speech);
    }
    describe_goals(graph, speech);
    speech_say(speech, _("Nodes: %u; edges: %u"), graph->nodes->len, graph->edges->len);
}

static Position *item_position(const Scene *scene, ItemId item)
{
    NodeId node = item_node(scene, item);
    return node != NO_NODE ? position_with_state(scene->to, &node) : NULL;
}

/* Finds the cheapest of the edges from one node to another. */
static gboolean find_move(const Adjacency *adjacency, NodeId from, NodeId to, Move *found)
{
    Cost least = G_MAXDOUBLE;
    for (guint i = adjacency->first[from]; i < adjacency->first[from + 1]; i++) {
        Move move = adjacency->moves[i];
        Cost cost = graph_edge(adjacency->graph, move_edge(move))->cost;
        if (move_target(adjacency->graph, move) == to && cost < least) {
            least = cost;
            *found = move;
        }
    }
    return least < G_MAXDOUBLE;
}

static void walk_to(const Position *position, NodeId node, Intent *intent)
{
    const GraphRules *rules = graph_rules(position);
    NodeId here = graph_current(position);
    Move move = 0;

    if (here == NO_NODE)
        intent_refuse(intent, 0, _("Choose a start first"));
    else if (find_move(&rules->forward, here, node, &move))
        intent_play(intent, move);
    else if (node != here)
        intent_refuse(intent, 0,
                      find_move(&rules->backward, here, node, &move)
                          ? _("The edge between %s and %s goes the other way")
                          : _("No edge leads from %s to %s"),
                      graph_name(rules->graph, here), graph_name(rules->graph, node));
}

static void interpret(const Scene *scene, const Input *input, Intent *intent)
{
    if (scene->editing)
        graph_interpret_edit(scene, input, intent);
    else if (input->kind == INPUT_ARROW)
        intent->handled = FALSE;
    else
        walk_to(scene->to, (NodeId)input->item, intent);
}

static gboolean is_large(const Scene *scene)
{
    return graph_is_large(graph_rules(scene->to)->graph);
}

static Rect viewport(const Scene *scene)
{
    return geometry_of(scene).sheet;
}

const Board graph_board = {
    .puzzle = &graph_puzzle,
    .edit_prompt = N_("Double-click to add a node. Select a node or edge for the tools"),
    .play_prompt = N_("Click a neighbouring node to walk there"),
    .edit_help = N_(
        "Double-click to add a node, rename one or set a cost. Drag a node to move it, "
        "or onto another to join them. The tools act on the selected node or edge. Scroll to zoom."),
    .play_help = N_("Click a neighbouring node to walk there, or choose it with the arrow keys and "
                    "press Enter."),
    .move_seconds = 0.4,
    REQUIRED_BOARD_FUNCTIONS(graph),
    .edit_keys = N_(
        "The arrow keys choose a node or an edge, and Shift with an arrow moves a node. N adds a node. E, and then Enter on another node, adds an edge. The Menu key lists the other tools."),
    .item_position = item_position,
    .shows_search = TRUE,
    .tools = graph_tools,
    .item_at = geometry_item_at,
    .zooms = TRUE,
    .zoom_area = geometry_zoom_area,
    .is_large = is_large,
    .viewport = viewport,
};
