#include "puzzles/gametree/rules.h"
#include "puzzles/gametree/words.h"

#include <string.h>

#define LETTERS 26

/* Spells a number from 1 as a spreadsheet names its columns: A to Z, then AA. */
static void spell(GString *name, guint number)
{
    g_string_truncate(name, 0);
    for (; number > 0; number = (number - 1) / LETTERS)
        g_string_prepend_c(name, (char)('A' + (number - 1) % LETTERS));
}

static void spell_leaf(GString *name, const char *parent, Move move)
{
    gboolean ends_in_digit = g_ascii_isdigit(parent[strlen(parent) - 1]);
    g_string_printf(name, "%s%s%u", parent, ends_in_digit ? "_" : "", move + 1);
}

/* Lists the nodes in breadth-first order. */
static Vertex *list_by_level(const GameTree *tree)
{
    Vertex *queue = g_new0(Vertex, tree->node_count);
    for (guint head = 0, tail = 1; head < tail; head++) {
        const GameNode *node = &tree->nodes[queue[head]];
        memcpy(queue + tail, node->children, node->child_count * sizeof(Vertex));
        tail += node->child_count;
    }
    return queue;
}

void gametree_name_the_rest(GameTree *tree)
{
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GString) name = g_string_new(NULL);
    g_autofree Vertex *order = list_by_level(tree);
    guint letters_used = 0;

    for (Vertex vertex = 0; vertex < tree->node_count; vertex++)
        if (tree->nodes[vertex].named)
            g_hash_table_add(taken, (char *)tree->nodes[vertex].name);
    for (guint i = 0; i < tree->node_count; i++) {
        GameNode *node = &tree->nodes[order[i]];
        gboolean lettered = node->child_count > 0 || node->parent == NO_VERTEX;
        if (node->named)
            continue;
        if (!lettered)
            spell_leaf(name, tree->nodes[node->parent].name, node->move);
        if (lettered || g_hash_table_contains(taken, name->str)) {
            do
                spell(name, ++letters_used);
            while (g_hash_table_contains(taken, name->str));
        }
        node->name = g_string_chunk_insert(tree->names, name->str);
        g_hash_table_add(taken, (char *)node->name);
    }
}

Vertex gametree_find_misnamed(const GameTree *tree)
{
    Player player = PLAYER_MAX;
    for (Vertex vertex = 0; vertex < tree->node_count; vertex++)
        if (tree->nodes[vertex].named && !gametree_is_leaf(tree, vertex) &&
            gametree_name_has_player(tree->nodes[vertex].name, &player) &&
            player != gametree_player(tree, vertex))
            return vertex;
    return NO_VERTEX;
}
