#include "puzzles/gametree/reshape.h"

#include "puzzle/text/text-input.h"
#include "puzzle/wording/report.h"
#include "puzzles/gametree/words.h"

#include <glib/gi18n.h>
#include <string.h>

#define MOST_SINGLE_DIGIT_NODES 20

static Position *add_leaf(const GameTree *tree, Vertex at, OutlineEntry leaf, GError **error)
{
    g_auto(Outline) outline = gametree_outline(tree);
    return outline_insert(&outline, at, leaf, error) ? gametree_position_new(&outline) : NULL;
}

Position *gametree_add_child(const GameTree *tree, Vertex vertex, GError **error)
{
    const GameNode *node = &tree->nodes[vertex];
    Value value = node->child_count == 0 ? node->value : 0;
    return add_leaf(tree, node->end, (OutlineEntry){node->level + 1, value, NULL}, error);
}

Position *gametree_add_sibling(const GameTree *tree, Vertex vertex, GError **error)
{
    const GameNode *node = &tree->nodes[vertex];
    return add_leaf(tree, node->end, (OutlineEntry){node->level, 0, NULL}, error);
}

Position *gametree_remove(const GameTree *tree, Vertex vertex)
{
    g_auto(Outline) outline = gametree_outline(tree);
    g_array_remove_range(outline.entries, vertex, tree->nodes[vertex].end - vertex);
    return gametree_position_new(&outline);
}

/* An automatic name is free, since its node will just get another. */
static gboolean check_name_is_free(const GameTree *tree, Vertex vertex, const char *name,
                                   GError **error)
{
    Vertex owner = gametree_find(tree, name);
    return owner == NO_VERTEX || owner == vertex || !tree->nodes[owner].named ||
           gametree_refuse_duplicate(name, error);
}

Position *gametree_relabel(const GameTree *tree, Vertex vertex, const char *text, GError **error)
{
    g_auto(Outline) outline = gametree_outline(tree);
    OutlineEntry *entry = outline_entry(&outline, vertex);
    g_autofree char *name = text_input_normalise(text);

    if (gametree_is_leaf(tree, vertex)) {
        char *colon = strpbrk(name, ":=");
        if (!gametree_read_value(g_strstrip(colon != NULL ? colon + 1 : name), &entry->value,
                                 error))
            return NULL;
        *(colon != NULL ? colon : name) = '\0';
    }
    if (*g_strstrip(name) != '\0' &&
        !(gametree_check_not_chance(name, error) && gametree_check_name(name, error) &&
          check_name_is_free(tree, vertex, name, error)))
        return NULL;
    entry->name = *name != '\0' ? name : NULL;
    return gametree_position_new(&outline);
}

char *gametree_label(const GameTree *tree, Vertex vertex)
{
    const GameNode *node = &tree->nodes[vertex];
    if (!gametree_is_leaf(tree, vertex))
        return g_strdup(node->named ? node->name : "");
    g_autofree char *value = report_cost(node->value);
    return node->named ? g_strdup_printf("%s: %s", node->name, value) : g_steal_pointer(&value);
}

static int compare_ranks(const void *a, const void *b, void *data)
{
    const double *ranks = data;
    double mine = ranks[*(const Vertex *)a], theirs = ranks[*(const Vertex *)b];
    return (mine > theirs) - (mine < theirs);
}

static void copy_in_order(const GameTree *tree, Vertex vertex, double *ranks, Outline *outline)
{
    const GameNode *node = &tree->nodes[vertex];
    g_autoptr(GArray) children = g_array_new(FALSE, FALSE, sizeof(Vertex));

    outline_append(outline, gametree_entry(tree, vertex), NULL);
    g_array_append_vals(children, node->children, node->child_count);
    g_array_sort_with_data(children, compare_ranks, ranks); /* This sort is stable. */
    for (guint i = 0; i < children->len; i++)
        copy_in_order(tree, g_array_index(children, Vertex, i), ranks, outline);
}

/* Among siblings, the node of lowest rank comes first. */
static Position *reorder(const GameTree *tree, double *ranks)
{
    g_auto(Outline) outline = outline_new(tree->root_player);
    copy_in_order(tree, ROOT_VERTEX, ranks, &outline);
    return gametree_position_new(&outline);
}

Position *gametree_move(const GameTree *tree, Vertex vertex, Move place)
{
    g_autofree double *ranks = g_new(double, tree->node_count);
    for (Vertex other = 0; other < tree->node_count; other++)
        ranks[other] = tree->nodes[other].move;
    ranks[vertex] = place + (place > tree->nodes[vertex].move ? 0.5 : -0.5);
    return reorder(tree, ranks);
}

Position *gametree_sort(const GameTree *tree, ChildOrder order)
{
    g_autofree double *ranks = g_new(double, tree->node_count);
    for (Vertex vertex = 0; vertex < tree->node_count; vertex++) {
        gboolean min_chooses = gametree_player(tree, vertex) == PLAYER_MAX;
        ranks[vertex] = tree->nodes[vertex].value * (min_chooses == (order == BEST_FIRST) ? 1 : -1);
    }
    return reorder(tree, ranks);
}

static Position *with_random_leaves(Outline *outline, GRand *random)
{
    gint32 end = outline->entries->len <= MOST_SINGLE_DIGIT_NODES ? 10 : 100;
    for (Vertex vertex = 0; vertex < outline->entries->len; vertex++)
        outline_entry(outline, vertex)->value = g_rand_int_range(random, 0, end);
    return gametree_position_new(outline);
}

static gboolean grow(Outline *outline, guint level, guint levels, guint branching, GError **error)
{
    if (!outline_append(outline, (OutlineEntry){.level = level}, error))
        return FALSE;
    for (guint child = 0; level < levels && child < branching; child++)
        if (!grow(outline, level + 1, levels, branching, error))
            return FALSE;
    return TRUE;
}

Position *gametree_generate(guint levels, guint branching, Player root_player, GError **error)
{
    g_auto(Outline) outline = outline_new(root_player);
    g_autoptr(GRand) random = g_rand_new_with_seed(levels * GAMETREE_MOST_NODES + branching);

    if (grow(&outline, 0, levels, branching, error))
        return with_random_leaves(&outline, random);
    g_prefix_error(error, _("Levels %u and branching %u make too large a tree. "), levels,
                   branching);
    return NULL;
}
