/* A game tree as a game. A state is the node that the token stands on, and a move is the index of
 * one of its children. */
#pragma once

#include "puzzle/position.h"
#include "puzzles/gametree/outline.h"

typedef struct {
    const char *name; /* Given or automatic; no two are alike. */
    gboolean named;   /* The user gave the name. */
    guint level;
    Value value; /* A leaf's own, or what minimax makes of the node. */
    Vertex parent;
    Vertex end;  /* Just past its subtree. */
    Vertex next; /* The next node on its level, or NO_VERTEX. */
    Move move;   /* From the parent. */
    guint child_count;
    Vertex *children;
    double column; /* Leaves count from 0, and a parent is midway over its children. */
} GameNode;

typedef struct {
    Instance instance;
    Player root_player;
    GameNode *nodes;
    guint node_count;
    guint leaf_count;
    guint levels;                      /* Below the root. */
    guint branching;                   /* The most children that a node has. */
    guint leaves_read;                 /* By alpha-beta from the root; 0 if it ran out of memory. */
    guint longest_name, longest_value; /* In characters. */
    Vertex *all_children;
    GStringChunk *names;
} GameTree;

/* The token starts on the root. The outline must not be empty or repeat a name. */
Position *gametree_position_new(const Outline *outline);
Position *gametree_position_at(const Position *position, Vertex vertex);

/* Gives a copy to edit, which borrows the tree's names. */
Outline gametree_outline(const GameTree *tree);
OutlineEntry gametree_entry(const GameTree *tree, Vertex vertex);

/* NO_VERTEX if no node has the name. */
Vertex gametree_find(const GameTree *tree, const char *name);
/* The first inner node that is named for the player who does not move there, or NO_VERTEX. */
Vertex gametree_find_misnamed(const GameTree *tree);
Vertex gametree_vertex_of(const void *state);

void gametree_clear(Instance *instance);
gboolean gametree_equal(const Instance *a, const Instance *b);

static inline const GameTree *gametree_of(const Position *position)
{
    return (const GameTree *)position->instance;
}

static inline Vertex gametree_current(const Position *position)
{
    return gametree_vertex_of(position->state);
}

static inline Player gametree_player(const GameTree *tree, Vertex vertex)
{
    return player_at_level(tree->root_player, tree->nodes[vertex].level);
}

static inline gboolean gametree_is_leaf(const GameTree *tree, Vertex vertex)
{
    return tree->nodes[vertex].child_count == 0;
}

/* A subtree includes its top. */
static inline gboolean gametree_is_under(const GameTree *tree, Vertex vertex, Vertex top)
{
    return vertex >= top && vertex < tree->nodes[top].end;
}

/* Names the nodes that were given no name. Inner nodes take the free letters, level by level: A to
 * Z, then AA. A leaf takes its parent's name and its own number, as in B2. */
void gametree_name_the_rest(GameTree *tree);
