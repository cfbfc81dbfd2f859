/* Edits of a tree. Each returns a new position with the token on the root, or NULL on an error. */
#pragma once

#include "puzzles/gametree/rules.h"

/* Adds a last child, whose index is the old `end` of `vertex`. A leaf passes its value to it. */
Position *gametree_add_child(const GameTree *tree, Vertex vertex, GError **error);
/* Adds a leaf just after a node other than the root. Its index is that node's old `end`. */
Position *gametree_add_sibling(const GameTree *tree, Vertex vertex, GError **error);
/* Removes a subtree other than the whole tree. A parent left childless keeps its old value. */
Position *gametree_remove(const GameTree *tree, Vertex vertex);

/* Applies typed text: an inner node's name, or a leaf's "3" or "x: 3". If the text has no name, the
 * node gets an automatic one. */
Position *gametree_relabel(const GameTree *tree, Vertex vertex, const char *text, GError **error);
/* Gives the text with which gametree_relabel() would leave the node as it is. */
char *gametree_label(const GameTree *tree, Vertex vertex);

/* Takes a node other than the root to another place among its siblings. */
Position *gametree_move(const GameTree *tree, Vertex vertex, Move place);

/* Sorts children by minimax value for the player who chooses among them; ties keep their order.
 * With more than three levels, even the worst order may leave some deep cut-offs. */
typedef enum { BEST_FIRST, WORST_FIRST } ChildOrder;
Position *gametree_sort(const GameTree *tree, ChildOrder order);

/* A uniform tree, whose leaves are random but always the same for its size. */
Position *gametree_generate(guint levels, guint branching, Player root_player, GError **error);
