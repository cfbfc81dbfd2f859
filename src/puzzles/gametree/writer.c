#include "puzzle/wording/report.h"
#include "puzzles/gametree/gametree.h"
#include "puzzles/gametree/rules.h"
#include "puzzles/gametree/words.h"

static void write_value(GString *text, const char *before, Value value)
{
    g_autofree char *digits = report_cost(value);
    g_string_append_printf(text, "%s%s", before, digits);
}

static void write_list(GString *text, const GameTree *tree, Vertex vertex)
{
    const GameNode *node = &tree->nodes[vertex];
    if (node->named)
        g_string_append(text, node->name);
    if (node->child_count == 0) {
        write_value(text, node->named ? ":" : "", node->value);
        return;
    }
    for (Move move = 0; move < node->child_count; move++) {
        g_string_append_c(text, move == 0 ? '[' : ',');
        write_list(text, tree, node->children[move]);
    }
    g_string_append_c(text, ']');
}

static gboolean has_name_of_chance_node(const GameTree *tree)
{
    for (Vertex vertex = 0; vertex < tree->node_count; vertex++)
        if (tree->nodes[vertex].named && !gametree_check_not_chance(tree->nodes[vertex].name, NULL))
            return TRUE;
    return FALSE;
}

char *gametree_write(const Position *position)
{
    const GameTree *tree = gametree_of(position);
    GString *text = g_string_new(tree->root_player == PLAYER_MIN ? "MIN " : "");

    /* A name such as Min1 on one of MAX's nodes is refused unless the players are stated. */
    if (tree->root_player == PLAYER_MAX && gametree_find_misnamed(tree) != NO_VERTEX)
        g_string_append(text, "MAX ");
    write_list(text, tree, ROOT_VERTEX);
    if (gametree_current(position) != ROOT_VERTEX)
        g_string_append_printf(text, " at=%s", tree->nodes[gametree_current(position)].name);
    if (has_name_of_chance_node(tree))
        g_string_append(text, " " NO_CHANCE_NODES);
    return g_string_free(text, FALSE);
}

static void write_branch(GString *text, const Position *position, Vertex vertex, const char *indent)
{
    const GameTree *tree = gametree_of(position);
    const GameNode *node = &tree->nodes[vertex];

    g_string_append(text, node->name);
    if (node->child_count == 0)
        write_value(text, " = ", node->value);
    else
        g_string_append(text, gametree_player(tree, vertex) == PLAYER_MAX ? " (MAX)" : " (MIN)");
    g_string_append(text, vertex == gametree_current(position) && vertex != ROOT_VERTEX ? " <--\n"
                                                                                        : "\n");
    for (Move move = 0; move < node->child_count; move++) {
        gboolean last = move + 1 == node->child_count;
        g_autofree char *deeper = g_strconcat(indent, last ? "   " : "|  ", NULL);
        g_string_append_printf(text, "%s%s", indent, last ? "`- " : "+- ");
        write_branch(text, position, node->children[move], deeper);
    }
}

char *gametree_write_board(const Position *position)
{
    GString *text = g_string_new(NULL);
    write_branch(text, position, ROOT_VERTEX, "");
    return g_string_free(text, FALSE);
}
