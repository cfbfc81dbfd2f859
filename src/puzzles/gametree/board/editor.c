#include "puzzles/gametree/board/editor.h"

#include "puzzle/wording/report.h"
#include "puzzles/gametree/board/chart.h"
#include "puzzles/gametree/reshape.h"

#include <glib/gi18n.h>

static gboolean has_node(const Scene *scene)
{
    return scene->input_state.selected != NO_ITEM;
}

static gboolean has_branch(const Scene *scene)
{
    return has_node(scene) && scene->input_state.selected != ROOT_VERTEX;
}

const Tool gametree_tools[] = {
    [GAMETREE_TOOL_CHILD] = {N_("Add Child"), "edagari-child-symbolic", "c", .applies = has_node},
    [GAMETREE_TOOL_SIBLING] = {N_("Add Sibling"), "edagari-sibling-symbolic", "s",
                               .applies = has_branch},
    [GAMETREE_TOOL_LABEL] = {N_("Value or Name"), "document-edit-symbolic", "F2",
                             .applies = has_node},
    [GAMETREE_TOOL_DELETE] = {N_("Delete"), "user-trash-symbolic", "Delete", .applies = has_branch},
    [GAMETREE_TOOL_BEST] = {N_("Best Order"), NULL, "b", .applies = NULL},
    [GAMETREE_TOOL_WORST] = {N_("Worst Order"), NULL, "w", .applies = NULL},
    {0},
};

static void ask_for_label(const GameTree *tree, Vertex vertex, Intent *intent)
{
    intent->prompt = (Prompt){
        gametree_is_leaf(tree, vertex) ? _("Value, as in 3, or with a name, x: 3") : _("Name"),
        gametree_label(tree, vertex), GAMETREE_TOOL_LABEL};
}

/* The selection goes to the sibling that takes its place, or the one before, or the parent. */
static Vertex selection_after_delete(const GameTree *tree, Vertex vertex)
{
    const GameNode *node = &tree->nodes[vertex], *parent = &tree->nodes[node->parent];
    if (node->move + 1 < parent->child_count)
        return vertex;
    return node->move > 0 ? parent->children[node->move - 1] : node->parent;
}

char *gametree_describe_reading(gboolean prunes, guint read, guint all)
{
    g_autofree char *read_text = report_count(read);
    g_autofree char *all_text = report_count(all);
    return g_strdup_printf(
        prunes ? ngettext("Alpha-beta reads %s of %s leaf", "Alpha-beta reads %s of %s leaves", all)
               : ngettext("Minimax reads %s of %s leaf", "Minimax reads %s of %s leaves", all),
        read_text, all_text);
}

static void sort(const GameTree *tree, ChildOrder order, Intent *intent)
{
    intent->edit = gametree_sort(tree, order);
    intent->selected = NO_ITEM;

    const GameTree *sorted = gametree_of(intent->edit);
    g_autofree char *reading =
        sorted->leaves_read > 0
            ? gametree_describe_reading(TRUE, sorted->leaves_read, sorted->leaf_count)
            : NULL;
    g_autofree char *advice =
        gametree_equal(intent->edit->instance, &tree->instance)
            ? g_strjoin(" · ", _("The tree is already in that order"), reading, NULL)
            : g_steal_pointer(&reading);
    intent->advice = g_intern_string(advice);
}

static void use_tool(const GameTree *tree, Vertex vertex, GameTreeTool tool, Intent *intent,
                     GError **error)
{
    switch (tool) {
    case GAMETREE_TOOL_CHILD:
    case GAMETREE_TOOL_SIBLING:
        intent->edit = (tool == GAMETREE_TOOL_CHILD ? gametree_add_child
                                                    : gametree_add_sibling)(tree, vertex, error);
        if (intent->edit != NULL)
            intent->selected = (ItemId)tree->nodes[vertex].end;
        break;
    case GAMETREE_TOOL_LABEL:
        ask_for_label(tree, vertex, intent);
        break;
    case GAMETREE_TOOL_DELETE:
        intent->edit = gametree_remove(tree, vertex);
        intent->selected = (ItemId)selection_after_delete(tree, vertex);
        break;
    case GAMETREE_TOOL_BEST:
    case GAMETREE_TOOL_WORST:
        sort(tree, tool == GAMETREE_TOOL_BEST ? BEST_FIRST : WORST_FIRST, intent);
        break;
    }
}

static void move_to(const GameTree *tree, Vertex vertex, Move place, Intent *intent)
{
    const GameNode *node = &tree->nodes[vertex];
    if (place == node->move || place >= tree->nodes[node->parent].child_count)
        return;
    intent->edit = gametree_move(tree, vertex, place);
    intent->selected = (ItemId)gametree_of(intent->edit)->nodes[node->parent].children[place];
}

static void interpret_on_node(const Scene *scene, const Input *input, Intent *intent)
{
    const GameTree *tree = gametree_of(scene->to);
    Vertex vertex = (Vertex)input->item;

    if (input->kind == INPUT_DOUBLE_CLICK || (input->kind == INPUT_ACTIVATE && input->by_key)) {
        ask_for_label(tree, vertex, intent);
    } else if (input->kind == INPUT_DROP && vertex != ROOT_VERTEX) {
        Chart chart = chart_of(scene);
        move_to(tree, vertex, chart_drop_place(&chart, vertex, scene->input_state.drag), intent);
    } else if (input->kind == INPUT_ARROW && input->far && input->dx != 0 &&
               vertex != ROOT_VERTEX) {
        move_to(tree, vertex, tree->nodes[vertex].move + input->dx, intent);
    } else if (input->kind == INPUT_ARROW) {
        intent->handled = FALSE;
    }
}

void gametree_interpret_edit(const Scene *scene, const Input *input, Intent *intent)
{
    const GameTree *tree = gametree_of(scene->to);
    g_autoptr(GError) error = NULL;

    intent->selected = input->item;
    if (input->kind == INPUT_TOOL)
        use_tool(tree, (Vertex)input->item, input->tool, intent, &error);
    else if (input->kind == INPUT_TEXT)
        intent->edit = gametree_relabel(tree, (Vertex)input->item, input->text, &error);
    else if (input->item != NO_ITEM)
        interpret_on_node(scene, input, intent);
    if (error != NULL)
        intent->refusal = g_strdup(error->message);
}
