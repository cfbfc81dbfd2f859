/* Reads a tree's nodes from code literals: nested lists, dictionaries and calls, records such as
 * {"name": …, "children": […]}, and names that stand for the rows of a table. */
#pragma once

#include "puzzles/gametree/node-table.h"

/* Whether the literal is a dictionary whose keys are a node's fields, and not its children. */
gboolean nodes_is_record(const Literal *literal);

/* `label` is the root's name or player, or NULL. */
gboolean nodes_read_nested(TreeBuilder *builder, const Literal *tree, const Literal *label);

/* Without a `root`, it is the one node that has no parent, and every row must be used. */
gboolean nodes_read_table(TreeBuilder *builder, NodeTable *table, const Literal *root);
