/* A tree that is given node by node, each with its children's names or its value. Everything in a
 * table is borrowed from the literals that it was filled from. */
#pragma once

#include "puzzle/text/literal.h"
#include "puzzles/gametree/builder.h"

typedef struct {
    const Literal *name;
    const Literal *children; /* Each of these three is NULL until it is given. */
    const Literal *value;
    const Literal *player;
    Literal edges; /* It serves as `children` when they are given one at a time. */
    gboolean has_parent;
    enum { ROW_UNREAD, ROW_OPEN, ROW_READ } progress;
} NodeRow;

typedef struct {
    GPtrArray *rows; /* In the order of the text. */
    GHashTable *by_name;
} NodeTable;

NodeTable node_table_new(void);
void node_table_clear(NodeTable *table);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NodeTable, node_table_clear)

/* NULL if the table has no such node. */
NodeRow *node_table_find(const NodeTable *table, const char *name);

/* Gives a node its children, its value or its player, whichever `fact` is. */
gboolean node_table_add(NodeTable *table, const Literal *name, const Literal *fact, GError **error);
gboolean node_table_add_edge(NodeTable *table, const Literal *parent, const Literal *child,
                             GError **error);

/* Whether the literal is a scalar that is neither a value nor a player. */
gboolean literal_names_node(const Literal *literal);
gboolean literal_names_player(const Literal *literal);
