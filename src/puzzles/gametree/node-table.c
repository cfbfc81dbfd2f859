#include "puzzles/gametree/node-table.h"

#include "puzzles/gametree/words.h"

#include <glib/gi18n.h>

static void free_row(void *data)
{
    NodeRow *row = data;
    g_clear_pointer(&row->edges.items, g_ptr_array_unref);
    g_free(row);
}

NodeTable node_table_new(void)
{
    return (NodeTable){g_ptr_array_new_with_free_func(free_row),
                       g_hash_table_new(g_str_hash, g_str_equal)};
}

void node_table_clear(NodeTable *table)
{
    g_hash_table_unref(table->by_name);
    g_ptr_array_unref(table->rows);
}

NodeRow *node_table_find(const NodeTable *table, const char *name)
{
    return g_hash_table_lookup(table->by_name, name);
}

static NodeRow *find_or_add(NodeTable *table, const Literal *name)
{
    NodeRow *row = node_table_find(table, name->text);
    if (row == NULL) {
        row = g_new0(NodeRow, 1);
        row->name = name;
        g_ptr_array_add(table->rows, row);
        g_hash_table_insert(table->by_name, name->text, row);
    }
    return row;
}

static gboolean refuse_repeat(const Literal *name, GError **error)
{
    return literal_refuse(name, error, _("“%s” is defined twice"),
                          refusal_excerpt(name->text).text);
}

gboolean node_table_add(NodeTable *table, const Literal *name, const Literal *fact, GError **error)
{
    NodeRow *row = find_or_add(table, name);
    const Literal **slot = literal_names_player(fact) ? &row->player
                           : literal_is_scalar(fact)  ? &row->value
                                                      : &row->children;
    if (*slot != NULL)
        return refuse_repeat(name, error);
    *slot = fact;
    return TRUE;
}

gboolean node_table_add_edge(NodeTable *table, const Literal *parent, const Literal *child,
                             GError **error)
{
    NodeRow *row = find_or_add(table, parent);
    if (row->children == NULL) {
        row->edges = (Literal){LITERAL_LIST, parent->line, .items = g_ptr_array_new()};
        row->children = &row->edges;
    }
    if (row->children != &row->edges)
        return refuse_repeat(parent, error);
    g_ptr_array_add(row->edges.items, (Literal *)child);
    return TRUE;
}

gboolean literal_names_player(const Literal *literal)
{
    return literal_is_scalar(literal) && gametree_word_is_player(literal->text, &(Player){0});
}

gboolean literal_names_node(const Literal *literal)
{
    return literal_is_scalar(literal) && !gametree_word_is_value(literal->text) &&
           !literal_names_player(literal);
}
