#include "puzzles/graph/board/board.h"

#include "puzzle/wording/report.h"
#include "puzzles/graph/board/geometry.h"
#include "puzzles/graph/cost-text.h"
#include "puzzles/graph/placing.h"

#include <glib/gi18n.h>

#define NUDGE 16

typedef enum {
    TOOL_NODE,
    TOOL_TIDY,
    TOOL_EDGE,
    TOOL_RENAME,
    TOOL_VALUE,
    TOOL_DIRECTION,
    TOOL_START,
    TOOL_GOAL,
    TOOL_TOGGLE_GOAL,
    TOOL_DELETE,
} ToolId;

/* An edit under way. At most one of `node` and `edge` is set. It is first the item to be edited,
 * and afterwards the item to select. */
typedef struct {
    const Scene *scene;
    Intent *intent;
    Graph *graph;
    NodeId node;
    int edge;
    GError *error;
} Edit;

static gboolean has_node(const Scene *scene)
{
    return item_node(scene, scene->input_state.selected) != NO_NODE;
}

static gboolean has_edge(const Scene *scene)
{
    return item_edge(scene, scene->input_state.selected) >= 0;
}

static gboolean has_selection(const Scene *scene)
{
    return has_node(scene) || has_edge(scene);
}

const Tool graph_tools[] = {
    [TOOL_NODE] = {N_("Add Node"), "edagari-node-symbolic", "n", .applies = NULL},
    [TOOL_TIDY] = {N_("Tidy Up"), "edagari-tidy-symbolic", "l", .applies = NULL},
    [TOOL_EDGE] = {N_("Add Edge"), "edagari-edge-symbolic", "e", .applies = has_node},
    [TOOL_RENAME] = {N_("Rename"), "document-edit-symbolic", "F2", .applies = has_node},
    [TOOL_VALUE] = {N_("Cost or h"), "edagari-value-symbolic", "v", .applies = has_selection},
    [TOOL_DIRECTION] = {N_("Direction"), "edagari-direction-symbolic", "d", .applies = has_edge},
    [TOOL_START] = {N_("Set as Start"), "edagari-start-symbolic", "s", .applies = has_node},
    [TOOL_GOAL] = {N_("Set as Goal"), "edagari-goal-symbolic", "g", .applies = has_node},
    [TOOL_TOGGLE_GOAL] = {N_("Extra Goal"), "edagari-goals-symbolic", "a", .applies = has_node},
    [TOOL_DELETE] = {N_("Delete"), "user-trash-symbolic", "Delete", .applies = has_selection},
    {0},
};

/* The new position renumbers its nodes, so the selection is found again by name. */
static void commit(Edit *edit)
{
    if (edit->error != NULL)
        return;
    edit->intent->edit = graph_position_new(edit->graph);
    const Graph *made = graph_rules(edit->intent->edit)->graph;
    if (edit->node != NO_NODE)
        edit->intent->selected = graph_find(made, graph_name(edit->graph, edit->node));
    else if (edit->edge >= 0 && made->edges->len == edit->graph->edges->len)
        edit->intent->selected = (ItemId)made->nodes->len + edit->edge;
    else
        edit->intent->selected = NO_ITEM;
}

/* It skips S and G, which suggest the start and the goal. */
static char *unused_name(const Graph *graph)
{
    gboolean numbered = graph_is_number(graph_name(graph, 0));
    for (char letter[2] = "A"; !numbered && *letter <= 'Z'; letter[0]++)
        if (graph_find(graph, letter) == NO_NODE && *letter != 'S' && *letter != 'G')
            return g_strdup(letter);
    for (guint number = 1;; number++) {
        g_autofree char *name = g_strdup_printf("%u", number);
        if (graph_find(graph, name) == NO_NODE)
            return g_steal_pointer(&name);
    }
}

/* Adds a node at the point, or wherever there is room if that is NULL. */
static void add_node(Edit *edit, const Point *point)
{
    Geometry geometry = geometry_of(edit->scene);
    Point near =
        edit->node != NO_NODE ? node_centre(&geometry, edit->node) : rect_centre(geometry.sheet);
    g_autofree char *name = unused_name(edit->graph);

    edit->node = graph_find_or_add(edit->graph, name, &edit->error);
    if (edit->node == NO_NODE)
        return;
    graph_find_room(edit->graph, edit->node, geometry_place(&geometry, near));
    if (point != NULL)
        graph_node(edit->graph, edit->node)->place = geometry_place(&geometry, *point);
    commit(edit);
}

static void add_edge(Edit *edit, NodeId from, NodeId to)
{
    Edge edge = edge_new(from, to, edit->graph->directed, 1);
    for (guint id = 0; id < edit->graph->edges->len; id++) {
        const Edge *old = graph_edge(edit->graph, id);
        if ((old->from == from && old->to == to) ||
            (old->from == to && old->to == from && !old->directed)) {
            puzzle_refuse(&edit->error, _("There is already an edge from %s to %s"),
                          graph_name(edit->graph, from), graph_name(edit->graph, to));
            return;
        }
    }
    edit->node = NO_NODE;
    edit->edge = (int)edit->graph->edges->len;
    graph_add_edge(edit->graph, edge, &edit->error);
    commit(edit);
}

/* An edge cycles from undirected to one direction, to the other, and back. */
static void turn_edge(Edit *edit)
{
    Edge *edge = graph_edge(edit->graph, edit->edge);
    if (edge->directed && edge->from < edge->to)
        *edge = edge_new(edge->to, edge->from, TRUE, edge->cost);
    else
        *edge = edge_new(MIN(edge->from, edge->to), MAX(edge->from, edge->to), !edge->directed,
                         edge->cost);
    commit(edit);
}

static void toggle_goal(Edit *edit)
{
    Node *node = graph_node(edit->graph, edit->node);
    node->is_goal = !node->is_goal;
    if (graph_count_goals(edit->graph) == 0 && g_str_equal(node->name, USUAL_GOAL))
        puzzle_refuse(&edit->error,
                      _("G is the goal while there is no other; add another goal first"));
    commit(edit);
}

static void delete_selection(Edit *edit)
{
    if (edit->node != NO_NODE && edit->graph->nodes->len == 1)
        puzzle_refuse(&edit->error, _("A graph needs at least one node"));
    if (edit->edge >= 0)
        g_array_remove_index(edit->graph->edges, edit->edge);

    g_autoptr(Graph) before = edit->graph;
    edit->graph = graph_copy(before, edit->node);
    edit->node = NO_NODE;
    edit->edge = -1;
    commit(edit);
}

static void ask(Edit *edit, ToolId tool)
{
    Prompt *prompt = &edit->intent->prompt;
    if (tool == TOOL_RENAME)
        *prompt = (Prompt){_("Name"), g_strdup(graph_name(edit->graph, edit->node)), tool};
    else if (edit->node != NO_NODE)
        *prompt = (Prompt){_("h: the estimated cost to the goal"),
                           report_cost(graph_node(edit->graph, edit->node)->estimate), tool};
    else
        *prompt = (Prompt){_("Cost"), report_cost(graph_edge(edit->graph, edit->edge)->cost), tool};
}

static void apply_text(Edit *edit, ToolId tool, const char *text)
{
    if (tool == TOOL_RENAME)
        graph_rename(edit->graph, edit->node, text, &edit->error);
    else
        graph_read_cost(text,
                        edit->node != NO_NODE ? &graph_node(edit->graph, edit->node)->estimate
                                              : &graph_edge(edit->graph, edit->edge)->cost,
                        &edit->error);
    commit(edit);
}

static void use_tool(Edit *edit, ToolId tool)
{
    switch (tool) {
    case TOOL_NODE:
        add_node(edit, NULL);
        break;
    case TOOL_EDGE:
        edit->intent->armed = TRUE;
        edit->intent->advice = _("Choose the node that the edge leads to, or this one for a loop");
        break;
    case TOOL_RENAME:
    case TOOL_VALUE:
        ask(edit, tool);
        break;
    case TOOL_DIRECTION:
        turn_edge(edit);
        break;
    case TOOL_START:
        edit->graph->start = edit->node;
        commit(edit);
        break;
    case TOOL_GOAL:
        graph_clear_goals(edit->graph);
        toggle_goal(edit);
        break;
    case TOOL_TOGGLE_GOAL:
        toggle_goal(edit);
        break;
    case TOOL_DELETE:
        delete_selection(edit);
        break;
    case TOOL_TIDY:
        edit->intent->edit = position_with_layout(edit->scene->to, NULL);
        break;
    }
}

/* Only the layout changes, so a search's result stays valid. */
static void move_node(const Scene *scene, NodeId node, Point drag, Intent *intent)
{
    Geometry geometry = geometry_of(scene);
    g_autoptr(GArray) layout = g_array_copy((GArray *)graph_layout(scene->to));
    g_array_index(layout, Place, node) =
        geometry_place(&geometry, point_moved(node_centre(&geometry, node), drag));
    intent->edit = position_with_layout(scene->to, layout);
}

/* Returns the node at which the input asks for a new edge from `*from` to end, or NO_NODE. */
static NodeId joined_node(const Scene *scene, const Input *input, NodeId *from)
{
    gboolean dropped = input->kind == INPUT_DROP;
    *from = item_node(scene, dropped ? input->item : scene->input_state.selected);
    if (*from == NO_NODE ||
        !(dropped || (input->kind == INPUT_ACTIVATE && scene->input_state.armed)))
        return NO_NODE;
    return item_node(scene, dropped ? input->target : input->item);
}

static void change_graph(const Scene *scene, const Input *input, Intent *intent)
{
    Edit edit = {scene,
                 intent,
                 graph_of(scene->to),
                 item_node(scene, input->item),
                 item_edge(scene, input->item),
                 NULL};
    NodeId from = NO_NODE, to = joined_node(scene, input, &from);

    if (to != NO_NODE)
        add_edge(&edit, from, to);
    else if (input->kind == INPUT_TOOL)
        use_tool(&edit, input->tool);
    else if (input->kind == INPUT_TEXT)
        apply_text(&edit, input->tool, input->text);
    else if (input->item != NO_ITEM)
        ask(&edit, edit.node != NO_NODE ? TOOL_RENAME : TOOL_VALUE);
    else if (rect_contains(geometry_of(scene).sheet, input->point))
        add_node(&edit, &input->point);

    if (edit.error != NULL)
        intent->refusal = g_strdup(edit.error->message);
    g_clear_error(&edit.error);
    graph_free(edit.graph);
}

void graph_interpret_edit(const Scene *scene, const Input *input, Intent *intent)
{
    NodeId node = item_node(scene, input->item), from = NO_NODE;
    gboolean click_or_drop = input->kind == INPUT_ACTIVATE || input->kind == INPUT_DROP;

    intent->selected = input->item;
    if (input->kind == INPUT_ARROW && input->far && node != NO_NODE)
        move_node(scene, node, (Point){input->dx * NUDGE, input->dy * NUDGE}, intent);
    else if (input->kind == INPUT_ARROW)
        intent->handled = FALSE;
    else if (!click_or_drop || joined_node(scene, input, &from) != NO_NODE)
        change_graph(scene, input, intent);
    else if (node != NO_NODE && scene->input_state.dragged == input->item)
        move_node(scene, node, scene->input_state.drag, intent);
}
