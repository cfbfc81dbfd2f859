/* New trees from old. Each comes with the token on its root, or is NULL with an error. */
#pragma once

#include "puzzles/gametree/rules.h"

/* The new leaf's vertex is the `end` that `vertex` had. A leaf hands its value to its first child.
 */
Position *gametree_add_child(const GameTree *tree, Vertex vertex, GError **error);
/* Likewise, just after a node other than the root. */
Position *gametree_add_sibling(const GameTree *tree, Vertex vertex, GError **error);
/* Any but the root, with its subtree. A parent left childless is a leaf of the value that it had.
 */
Position *gametree_remove(const GameTree *tree, Vertex vertex);

/* From text as it was typed: an inner node's name, or a leaf's "3" or "x: 3". With no name there,
 * the node has an automatic one. */
Position *gametree_relabel(const GameTree *tree, Vertex vertex, const char *text, GError **error);
/* The text that changes nothing. */
char *gametree_label(const GameTree *tree, Vertex vertex);

/* Takes a node other than the root to another place among its siblings. */
Position *gametree_move(const GameTree *tree, Vertex vertex, Move place);

/* Children by their minimax values, for whoever chooses among them; ties keep their order. Past
 * three levels, even the worst order may leave some deep cut-offs. */
typedef enum { BEST_FIRST, WORST_FIRST } ChildOrder;
Position *gametree_sort(const GameTree *tree, ChildOrder order);

/* The same shape and names, with random leaves. */
Position *gametree_with_random_leaves(const Position *position, GRand *random);
/* A uniform tree, whose leaves are random but always the same for its size. */
Position *gametree_generate(guint levels, guint branching, Player root_player, GError **error);
