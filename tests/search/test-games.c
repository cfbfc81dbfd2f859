/* Minimax and alpha-beta on seeded random trees, against a plain recursion, and on a small game
 * with many moves and repetition. */
#include "search/solve.h"
#include "search/trace/minimax-snapshot.h"

#include <string.h>

enum { TREES = 4000, MOST_NODES = 400, WIDEST = 4 };

/* The players do not always alternate. A state is a node's index. */
typedef struct {
    guint32 first_child, children;
    Player player;
    Value value; /* The value that the oracle gives. */
} Node;

typedef struct {
    Node nodes[MOST_NODES];
    guint32 size;
    guint leaves;
} Tree;

static guint32 index_of(const void *state)
{
    guint32 index;
    memcpy(&index, state, sizeof index);
    return index;
}

static const Node *node_of(const void *tree, const void *state)
{
    return &((const Tree *)tree)->nodes[index_of(state)];
}

static guint list_children(const void *tree, const void *state, Move *moves)
{
    for (Move move = 0; move < node_of(tree, state)->children; move++)
        moves[move] = move;
    return node_of(tree, state)->children;
}

static void descend(const void *tree, const void *state, Move move, void *next)
{
    guint32 child = node_of(tree, state)->first_child + move;
    memcpy(next, &child, sizeof child);
}

static gboolean is_leaf(const void *tree, const void *state)
{
    return node_of(tree, state)->children == 0;
}

static Player player_of(const void *tree, const void *state)
{
    return node_of(tree, state)->player;
}

static Value leaf_value(const void *tree, const void *state)
{
    g_assert_true(is_leaf(tree, state));
    return node_of(tree, state)->value;
}

/* Few values, so that ties abound. */
static Value grow(Tree *tree, guint32 index, Player player, gint32 levels, gint32 values,
                  GRand *random)
{
    guint32 children = levels > 0 && tree->size + WIDEST <= MOST_NODES
                           ? (guint32)g_rand_int_range(random, index == 0, WIDEST + 1)
                           : 0;
    Node *node = &tree->nodes[index];
    *node = (Node){tree->size, children, player, g_rand_int_range(random, -values, values) / 2.0};
    tree->size += children;
    tree->leaves += children == 0;
    for (guint32 i = 0; i < children; i++) {
        Player next = g_rand_int_range(random, 0, 8) == 0 ? player : other_player(player);
        Value value = grow(tree, node->first_child + i, next, levels - 1, values, random);
        if (i == 0 || (player == PLAYER_MAX ? value > node->value : value < node->value))
            node->value = value;
    }
    return node->value;
}

static Search *run(const Strategy *strategy, const Problem *problem, SearchOptions options)
{
    Search *search = search_new(&options, NULL);
    solve_problem(strategy, problem, &(guint32){0}, search);
    return search;
}

/* This shows that the best line has no move that only ties with a bound. */
static void assert_line_keeps_the_value(const Tree *tree, const SearchResult *result)
{
    const Node *node = tree->nodes;
    g_assert_true(result->optimal);
    g_assert_cmpfloat(result->evaluation.value, ==, node->value);
    for (guint i = 0; i < result->moves->len; i++) {
        node = &tree->nodes[node->first_child + g_array_index(result->moves, Move, i)];
        g_assert_cmpfloat(node->value, ==, result->evaluation.value);
    }
    g_assert_cmpuint(node->children, ==, 0);
}

/* The value with every unread leaf at `unread`. */
static Value value_if(const Tree *tree, const Node *node, const gboolean *read, Value unread)
{
    Value best = read[node - tree->nodes] ? node->value : unread;
    for (guint32 i = 0; i < node->children; i++) {
        Value value = value_if(tree, &tree->nodes[node->first_child + i], read, unread);
        best = i == 0 ? value : node->player == PLAYER_MAX ? MAX(best, value) : MIN(best, value);
    }
    return best;
}

/* What is written at a node is true, and it is exact just when the leaves read settle it. */
static void assert_bounds_are_true(const Tree *tree, const Trace *trace)
{
    gboolean read[MOST_NODES] = {0};
    for (Instant at = 2; at <= trace_length(trace); at++) {
        const Step *step = trace_step(trace, at);
        const Node *node = node_of(tree, trace_state(trace, step->node));
        const MinimaxSnapshot *now = step_snapshot(trace, at);
        Bound bound = minimax_snapshot_bound(now);

        read[node - tree->nodes] = step->kind == STEP_READ;
        Value low = value_if(tree, node, read, -INFINITY),
              high = value_if(tree, node, read, INFINITY);
        g_assert_true(node_snapshot(trace, step->node, at) == now);
        g_assert_cmpint(bound.kind == BOUND_EXACT, ==, now->finished && low == high);
        g_assert_true(bound.kind != BOUND_NONE || !now->finished);
        g_assert_true(bound.kind == BOUND_NONE ||
                      bound.value == (bound.kind == BOUND_AT_MOST ? high : low));
        if (step->kind == STEP_CUT)
            g_assert_true(node->player == PLAYER_MAX ? now->value >= now->beta
                                                     : now->value <= now->alpha);
    }
}

static void test_random_trees(void)
{
    static const Game game = {player_of, .outcome = leaf_value};
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    guint64 spared = 0;

    for (guint round = 0; round < TREES; round++) {
        Tree tree = {.size = 1};
        grow(&tree, 0, round % 2, 1 + (gint32)round % 5, round % 3 == 0 ? 100 : 3, random);
        Problem problem = {{&tree, sizeof(guint32), WIDEST, FALSE, list_children, .apply = descend},
                           is_leaf,
                           .game = &game};
        SearchOptions options = {.order = round % 3, .seed = round, .traced = round % 7 == 0};
        g_autoptr(Search) full = run(&strategy_minimax, &problem, options);
        g_autoptr(Search) pruned = run(&strategy_alphabeta, &problem, options);

        assert_line_keeps_the_value(&tree, &full->result);
        assert_line_keeps_the_value(&tree, &pruned->result);
        g_assert_cmpuint(full->result.stats.leaves, ==, tree.leaves);
        g_assert_cmpuint(full->result.stats.generated + 1, ==, tree.size);
        g_assert_cmpuint(pruned->result.stats.leaves, <=, tree.leaves);
        spared += tree.leaves - pruned->result.stats.leaves;
        if (options.traced) {
            assert_bounds_are_true(&tree, full->result.trace);
            assert_bounds_are_true(&tree, pruned->result.trace);
        }
    }
    g_assert_cmpuint(spared, >, TREES);
}

/* MAX moves at 0 and MIN at 1. Every move but the last loses at once, and the last passes. */
enum { MANY_MOVES = 600, MAX_HAS_WON = 2, MIN_HAS_WON };

static guint list_many(G_GNUC_UNUSED const void *rules, G_GNUC_UNUSED const void *state,
                       Move *moves)
{
    for (Move move = 0; move < MANY_MOVES; move++)
        moves[move] = move;
    return MANY_MOVES;
}

static void blunder_or_pass(G_GNUC_UNUSED const void *rules, const void *state, Move move,
                            void *next)
{
    guint32 after = move + 1 == MANY_MOVES ? 1 - index_of(state) : MIN_HAS_WON - index_of(state);
    memcpy(next, &after, sizeof after);
}

static gboolean is_won(G_GNUC_UNUSED const void *rules, const void *state)
{
    return index_of(state) >= MAX_HAS_WON;
}

static Player side_of(G_GNUC_UNUSED const void *rules, const void *state)
{
    return index_of(state) % 2;
}

static Value winner_of(G_GNUC_UNUSED const void *rules, const void *state)
{
    return index_of(state) == MAX_HAS_WON ? 1 : -1;
}

static void test_repetition(void)
{
    Game game = {side_of, winner_of, .has_winner = TRUE, .can_repeat = TRUE};
    Problem problem = {
        {NULL, sizeof(guint32), MANY_MOVES, FALSE, list_many, .apply = blunder_or_pass},
        is_won,
        .game = &game};
    g_autoptr(Search) drawn = run(&strategy_alphabeta, &problem, (SearchOptions){0});
    g_assert_true(drawn->result.optimal);
    g_assert_cmpfloat(drawn->result.evaluation.value, ==, 0);
    g_assert_cmpuint(drawn->result.moves->len, ==, 2);
    g_assert_cmpuint(g_array_index(drawn->result.moves, Move, 0), ==, MANY_MOVES - 1);

    game.can_repeat = FALSE;
    g_autoptr(Search) endless = run(&strategy_minimax, &problem, (SearchOptions){0});
    g_assert_cmpint(endless->result.limit, ==, LIMIT_DEPTH);
    g_assert_false(endless->result.evaluation.known);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/games/random-trees", test_random_trees);
    g_test_add_func("/games/repetition", test_repetition);
    return g_test_run();
}
