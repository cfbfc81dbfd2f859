/* The exercises that Shuffle makes of a game tree. */
#include "puzzle/seeded-shuffle.h"
#include "puzzles/gametree/gametree.h"
#include "puzzles/gametree/rules.h"
#include "support/fixtures.h"

#include <math.h>

#define SEEDS 300

/* The textbook's alpha-beta, as an oracle. */
static double alpha_beta(const GameTree *tree, Vertex vertex, double alpha, double beta,
                         guint *leaves_read)
{
    const GameNode *node = &tree->nodes[vertex];
    gboolean maximises = gametree_player(tree, vertex) == PLAYER_MAX;
    if (node->child_count == 0) {
        ++*leaves_read;
        return node->value;
    }
    for (guint i = 0; i < node->child_count && alpha < beta; i++) {
        double value = alpha_beta(tree, node->children[i], alpha, beta, leaves_read);
        if (maximises)
            alpha = fmax(alpha, value);
        else
            beta = fmin(beta, value);
    }
    return maximises ? alpha : beta;
}

static void assert_fair(const GameTree *tree)
{
    gboolean is_used[100] = {0};
    guint leaves_read = 0;
    alpha_beta(tree, ROOT_VERTEX, -INFINITY, INFINITY, &leaves_read);
    g_assert_cmpuint(leaves_read, <, tree->leaf_count);
    for (Vertex vertex = 0; vertex < tree->node_count; vertex++)
        if (gametree_is_leaf(tree, vertex)) {
            Value value = tree->nodes[vertex].value;
            g_assert_true(value >= 0 && value < 100 && !is_used[(int)value]);
            is_used[(int)value] = TRUE;
        }
}

static void test_every_shuffle_has_a_cut_and_no_tie(void)
{
    static const char *const shapes[] = {NULL, "[[1,2],[3,4]]", "MIN [1,[2,3]]",
                                         "[[1,1,1,1],[1,1,1,1],[1,1,1,1]]"};
    for (gsize i = 0; i < G_N_ELEMENTS(shapes); i++) {
        g_autoptr(Position) given = position_of(&gametree_puzzle, shapes[i], NULL, NULL);
        for (guint32 seed = 0; seed < SEEDS; seed++) {
            g_autoptr(Position) start = position_shuffle_by_seed(given, seed, NULL);
            g_autoptr(Position) again = position_shuffle_by_seed(start, seed, NULL);
            g_assert_true(position_equal(start, again));
            assert_fair(gametree_of(start));
        }
    }
}

static void test_any_shape_gets_new_leaves(void)
{
    g_autoptr(Position) flat = position_of(&gametree_puzzle, "[-1,-2,-3]", NULL, NULL);
    g_autoptr(Position) large = position_of(&gametree_puzzle, NULL, "levels=6 branching=4", NULL);
    const Position *trees[] = {flat, large};
    for (gsize i = 0; i < G_N_ELEMENTS(trees); i++) {
        g_autoptr(Position) start = position_shuffle_by_seed(trees[i], 0, NULL);
        g_assert_false(position_equal(start, trees[i]));
        g_assert_cmpuint(gametree_of(start)->leaf_count, ==, gametree_of(trees[i])->leaf_count);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/gametree-shuffle/has-a-cut-and-no-tie",
                    test_every_shuffle_has_a_cut_and_no_tie);
    g_test_add_func("/gametree-shuffle/any-shape", test_any_shape_gets_new_leaves);
    return g_test_run();
}
