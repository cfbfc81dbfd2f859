/* Gives a tree new leaves, so that it makes a fair exercise. */
#include "puzzles/gametree/gametree.h"
#include "puzzles/gametree/rules.h"

#define DIGITS_RANGE 10
#define WIDE_RANGE 100
/* Some shapes allow no cut at all. These bound the time that it takes to give up on one. */
#define MOST_DRAWS 64
#define MOST_NODES_DRAWN 4000

/* No value is dealt twice until all have been dealt. With no ties, there is one best line, and the
 * cuts are the same whether a course cuts on equal values or not. */
static Position *deal_leaves(const GameTree *tree, GRand *random)
{
    g_auto(Outline) outline = gametree_outline(tree);
    gint32 range = tree->leaf_count <= DIGITS_RANGE ? DIGITS_RANGE : WIDE_RANGE;
    gint32 values[WIDE_RANGE], dealt = 0;

    for (gint32 value = 0; value < WIDE_RANGE; value++)
        values[value] = value;
    for (Vertex vertex = 0; vertex < tree->node_count; vertex++) {
        if (!gametree_is_leaf(tree, vertex))
            continue;
        gint32 chosen = g_rand_int_range(random, dealt, range), value = values[chosen];
        values[chosen] = values[dealt];
        values[dealt] = value;
        dealt = (dealt + 1) % range;
        outline_entry(&outline, vertex)->value = value;
    }
    return gametree_position_new(&outline);
}

Position *gametree_shuffle(const Position *position, GRand *random)
{
    const GameTree *tree = gametree_of(position);
    guint draws = MIN(MOST_DRAWS, MOST_NODES_DRAWN / tree->node_count);
    for (guint drawn = 1;; drawn++) {
        g_autoptr(Position) dealt = deal_leaves(tree, random);
        if (gametree_of(dealt)->leaves_read < tree->leaf_count || drawn >= draws)
            return g_steal_pointer(&dealt);
    }
}
