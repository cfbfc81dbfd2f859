#include "puzzles/gametree/board/board.h"

#include "board/speech.h"
#include "puzzle/wording/value-text.h"
#include "puzzles/gametree/board/chart.h"
#include "puzzles/gametree/board/editor.h"
#include "puzzles/gametree/gametree.h"

#include <glib/gi18n.h>

static gboolean is_large(const Scene *scene)
{
    return gametree_is_large(gametree_of(scene->to));
}

static Rect viewport(const Scene *scene)
{
    return chart_of(scene).view;
}

static ZoomArea zoom_area(const Scene *scene)
{
    return chart_of(scene).zoom_area;
}

static void list_items(const Scene *scene, GArray *items)
{
    Chart chart = chart_of(scene);
    for (Vertex vertex = 0; vertex < chart.tree->node_count; vertex++)
        items_add(items, chart_area(&chart, vertex), scene->editing && vertex != ROOT_VERTEX);
}

static char *describe_item(const Scene *scene, ItemId item)
{
    const GameTree *tree = gametree_of(scene->to);
    const GameNode *node = &tree->nodes[item];
    g_autofree char *value = value_text(position_game(scene->to), node->value);

    if (node->child_count == 0)
        return g_strdup_printf(_("Leaf %s, value %s"), node->name, value);
    return g_strdup_printf(
        ngettext("%s node %s, with %u child", "%s node %s, with %u children", node->child_count),
        player_name(scene->to, gametree_player(tree, (Vertex)item)), node->name, node->child_count);
}

static void describe_position(const Scene *scene, GString *speech)
{
    const GameTree *tree = gametree_of(scene->to);
    const GameNode *here = &tree->nodes[gametree_current(scene->to)];
    g_autofree char *node = describe_item(scene, (ItemId)gametree_current(scene->to));
    g_autoptr(GString) children = g_string_new(NULL);

    for (guint i = 0; i < here->child_count; i++) {
        const GameNode *child = &tree->nodes[here->children[i]];
        g_autofree char *value = value_text(position_game(scene->to), child->value);
        if (child->child_count > 0)
            speech_list(children, "%s", child->name);
        else
            speech_list(children, _("%s with value %s"), child->name, value);
    }
    speech_say(speech, _("The token is on: %s"), node);
    if (children->len > 0)
        speech_say(speech, _("Its children: %s"), children->str);
    speech_say(speech, _("Levels below the root: %u; leaves: %u"), tree->levels, tree->leaf_count);
}

static Position *item_position(const Scene *scene, ItemId item)
{
    return gametree_position_at(scene->to, (Vertex)item);
}

static Vertex previous_on_level(const GameTree *tree, Vertex vertex)
{
    for (Vertex before = vertex; before-- > 0;)
        if (tree->nodes[before].next == vertex)
            return before;
    return NO_VERTEX;
}

static Vertex step_in_tree(const GameTree *tree, Vertex vertex, int dx, int dy)
{
    const GameNode *node = &tree->nodes[vertex];
    if (dx != 0)
        return dx > 0 ? node->next : previous_on_level(tree, vertex);
    if (dy < 0)
        return node->parent;
    return node->child_count > 0 ? node->children[0] : NO_VERTEX;
}

/* In Play the focus moves only among the children of the token's node. */
static Vertex step_among_moves(const GameTree *tree, Vertex here, Vertex vertex, int dx)
{
    const GameNode *node = &tree->nodes[here];
    if (node->child_count == 0)
        return here;
    if (tree->nodes[vertex].parent != here)
        return node->children[dx > 0 ? node->child_count - 1 : 0];
    Move move = tree->nodes[vertex].move + dx;
    return move < node->child_count ? node->children[move] : vertex;
}

static ItemId neighbour(const Scene *scene, ItemId item, int dx, int dy)
{
    const GameTree *tree = gametree_of(scene->to);
    Vertex found = scene->editing
                       ? step_in_tree(tree, (Vertex)item, dx, dy)
                       : step_among_moves(tree, gametree_current(scene->to), (Vertex)item, dx);
    return found != NO_VERTEX ? (ItemId)found : item;
}

static void interpret_play(const Position *position, const Input *input, Intent *intent)
{
    const GameNode *nodes = gametree_of(position)->nodes;
    Vertex here = gametree_current(position);
    gboolean is_child = input->item != NO_ITEM && nodes[input->item].parent == here;

    if (input->kind == INPUT_ARROW && !(is_child && input->dy > 0))
        intent->handled = FALSE;
    else if (is_child)
        intent_play(intent, nodes[input->item].move);
    else if (position_is_goal(position))
        intent_refuse(intent, 0, _("The game has ended at the leaf %s"), nodes[here].name);
    else
        intent_refuse(intent, 0, _("Choose a child of %s"), nodes[here].name);
}

static void interpret(const Scene *scene, const Input *input, Intent *intent)
{
    if (scene->editing)
        gametree_interpret_edit(scene, input, intent);
    else
        interpret_play(scene->to, input, intent);
}

const Board gametree_board = {
    .puzzle = &gametree_puzzle,
    .edit_prompt = N_("Double-click a node to set its value or name"),
    .play_prompt = N_("Click a child of the filled node to move there"),
    .edit_help = N_("Double-click a node to set its value or name, and drag it to reorder. "
                    "Right-click for more, and scroll to zoom."),
    .play_help = N_("Click a child of the filled node to move there, or choose it with Left and "
                    "Right and press Down."),
    .move_seconds = 0.4,
    REQUIRED_BOARD_FUNCTIONS(gametree),
    .edit_keys = N_(
        "The arrow keys walk the tree, and Shift with Left or Right reorders a node. Enter sets its value or name. The Menu key lists the other tools."),
    .item_position = item_position,
    .shows_search = TRUE,
    .thumbnail_shows_value = TRUE,
    .tools = gametree_tools,
    .item_at = chart_item_at,
    .zooms = TRUE,
    .zoom_area = zoom_area,
    .is_large = is_large,
    .viewport = viewport,
    .neighbour = neighbour,
};
