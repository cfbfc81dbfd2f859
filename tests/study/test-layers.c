/* The layers of a space, and the size of its tree with repeats kept. */
#include "puzzles/graph/graph-puzzle.h"
#include "puzzles/hanoi/hanoi.h"
#include "search/store/memory-budget.h"
#include "study/layers/layer-notes.h"
#include "support/fixtures.h"

#include <math.h>

enum { MOST_NODES = 10 };

static LayerCounts *count(const Position *start)
{
    g_autoptr(Search) search = search_new(&(SearchOptions){0}, NULL);
    return layer_counts_make(start, search);
}

static LayerCounts *count_graph(const char *text)
{
    g_autoptr(Position) start = position_of(&graph_puzzle, text, NULL, NULL);
    return count(start);
}

static void assert_words(char *words, const char *part)
{
    assert_contains(words, part);
    g_free(words);
}

static void test_classroom(void)
{
    static const guint first_reached[] = {1,     3,     5,    10,    14,    28,    42,    80,
                                          108,   202,   278,  524,   726,   1348,  1804,  3283,
                                          4193,  7322,  8596, 13930, 14713, 21721, 19827, 25132,
                                          18197, 18978, 9929, 7359,  2081,  878,   126,   2};
    g_autoptr(Position) start = sliding(CLASSROOM, "blank-first");
    g_autoptr(LayerCounts) counts = count(start);
    g_autoptr(Answer) answer = solve(start, "astar", NULL);

    g_assert_true(counts->whole);
    g_assert_cmpuint(counts->layers->len, ==, G_N_ELEMENTS(first_reached));
    for (guint depth = 0; depth < counts->layers->len; depth++) {
        /* From an edge the blank has 3 moves, and 8 ways to be at an edge again after two. */
        guint64 walks = (guint64)(depth % 2 == 1 ? 3 : 1) << 3 * (depth / 2);
        g_assert_cmpuint(layer_count(counts, depth)->first_reached, ==, first_reached[depth]);
        g_assert_cmpuint(layer_count(counts, depth)->tree.bits, ==, walks);
        g_assert_true(big_count_is_exact(layer_count(counts, depth)->tree));
    }
    g_assert_cmpuint(layer_counts_states(counts), ==, 181440);
    g_assert_cmpuint(counts->goal_depth, ==, 27);
    for (guint move = 0; move <= 27; move++)
        g_assert_cmpuint(layer_counts_depth_of(counts, answer_position(answer, move)->state), ==,
                         move);

    assert_words(describe_held_layers(counts, counts->peak_depth),
                 "peaks at depth 22, holding layers 21 to 23: 66,680 of the 123,890 states");
    assert_words(describe_held_layers(counts, 0), "holds layers 0 to 1: 4 of the 4 states");
    assert_words(describe_held_layers(counts, 31), "holds layers 30 to 31: 128 of the 181,440");
}

typedef struct {
    guint nodes;
    gboolean joined[MOST_NODES][MOST_NODES];
    guint64 walks[MOST_NODES];
    guint depths[MOST_NODES];
} Enumeration;

static void enumerate(Enumeration *all, guint node, guint length)
{
    all->walks[length]++;
    all->depths[node] = MIN(all->depths[node], length);
    for (guint next = 0; length + 1 < all->nodes && next < all->nodes; next++)
        if (all->joined[node][next])
            enumerate(all, next, length + 1);
}

static char node_name(guint node)
{
    return "SGABCDEFHI"[node];
}

static char *random_graph(GRand *random, gboolean directed, Enumeration *all)
{
    GString *text = g_string_new("(S) (G)");
    for (guint from = 0; from < all->nodes; from++) {
        all->depths[from] = NO_DEPTH;
        for (guint to = directed ? 0 : from + 1; to < all->nodes; to++) {
            if (g_rand_double(random) > 2.4 / all->nodes)
                continue;
            g_string_append_printf(text, " %c%c%c", node_name(from), directed ? '>' : '-',
                                   node_name(to));
            all->joined[from][to] = TRUE;
            all->joined[to][from] |= !directed;
        }
    }
    return g_string_free(text, FALSE);
}

static void test_against_enumeration(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(41);
    guint deepest = 0;

    for (guint round = 0; round < 300; round++) {
        Enumeration all = {.nodes = (guint)g_rand_int_range(random, 2, MOST_NODES + 1)};
        g_autofree char *text = random_graph(random, round % 2 == 1, &all);
        g_autoptr(LayerCounts) counts = count_graph(text);
        guint first_reached[MOST_NODES + 1] = {0};

        enumerate(&all, 0, 0);
        for (guint node = 0; node < all.nodes; node++)
            if (all.depths[node] != NO_DEPTH)
                first_reached[all.depths[node]]++;
        g_assert_true(counts->whole);
        g_assert_cmpuint(counts->goal_depth, ==, all.depths[1]);
        g_assert_cmpuint(first_reached[counts->layers->len], ==, 0);
        for (guint depth = 0; depth < counts->layers->len; depth++) {
            g_assert_cmpuint(layer_count(counts, depth)->first_reached, ==, first_reached[depth]);
            g_assert_cmpuint(layer_count(counts, depth)->tree.bits, ==, all.walks[depth]);
        }
        deepest = MAX(deepest, layer_counts_deepest(counts));
    }
    g_assert_cmpuint(deepest, >=, 6);
}

static void test_one_way_moves(void)
{
    g_autoptr(LayerCounts) counts = count_graph("S>A S>B A>G B>G G>S");
    g_assert_cmpuint(layer_counts_held(counts, 1).states, ==, 2);
    assert_words(describe_held_layers(counts, 1), "does not apply");
}

/* Each diamond doubles the walks. One path runs beside them all, and on past their end. */
static void test_beyond_64_bits(void)
{
    g_autoptr(GString) text = g_string_new("S>d0 S>p0");
    for (guint i = 0; i < 100; i++)
        g_string_append_printf(text, " d%u>a%u d%u>b%u a%u>d%u b%u>d%u", i, i, i, i, i, i + 1, i,
                               i + 1);
    for (guint i = 0; i < 205; i++)
        g_string_append_printf(text, " p%u>p%u", i, i + 1);
    g_string_append(text, " p205>G");
    g_autoptr(LayerCounts) counts = count_graph(text->str);

    assert_words(big_count_format(layer_count(counts, 127)->tree), "9,223,372,036,854,775,809");
    assert_words(big_count_format(layer_count(counts, 128)->tree), "1.84×10¹⁹");
    assert_words(big_count_format(layer_count(counts, 201)->tree), "1.27×10³⁰");
    g_assert_cmpuint(layer_count(counts, 202)->tree.bits, ==, 1);
    g_assert_true(big_count_is_exact(layer_count(counts, 202)->tree));
    /* Just short of 10²⁰. */
    assert_words(big_count_format((BigCount){G_GUINT64_CONSTANT(12499999999000000000), 3}),
                 "1.00×10²⁰");
}

/* The logarithm of the walks of a length, in floating point and over every state. */
static double plain_walks(const Position *start, guint length)
{
    const StateSpace *space = &position_problem(start)->space;
    g_autoptr(StateTable) states = state_table_new(space->state_size);
    g_autoptr(GArray) ends = g_array_new(FALSE, FALSE, sizeof(guint32[2]));
    g_autofree Move *moves = g_new(Move, space->max_moves);
    g_autofree void *next = g_malloc(space->state_size);

    state_table_add(states, start->state);
    for (guint32 from = 0; from < state_table_size(states); from++) {
        for (guint i = space->moves(space->rules, state_table_at(states, from), moves); i-- > 0;) {
            space->apply(space->rules, state_table_at(states, from), moves[i], next);
            g_array_append_vals(ends, (guint32[]){from, state_table_add(states, next)}, 1);
        }
    }
    g_autofree double *walks = g_new0(double, state_table_size(states));
    const guint32 *pairs = (const void *)ends->data;
    double sum = 0;
    walks[0] = 1;
    for (guint step = 0; step < length; step++) {
        g_autofree double *before = walks;
        walks = g_new0(double, state_table_size(states));
        for (gsize i = 0; i < ends->len; i++)
            walks[pairs[2 * i + 1]] += before[pairs[2 * i]] / 3;
    }
    for (guint32 state = 0; state < state_table_size(states); state++)
        sum += walks[state];
    return log10(sum) + length * log10(3);
}

static void test_largest_hanoi(void)
{
    g_autoptr(Position) largest = position_of(&hanoi_puzzle, NULL, "disks=12", NULL);
    g_autoptr(Position) smaller = position_of(&hanoi_puzzle, NULL, "disks=9", NULL);
    g_autoptr(LayerCounts) counts = count(largest);

    g_assert_true(counts->whole);
    g_assert_cmpuint(layer_counts_states(counts), ==, 531441);
    g_assert_cmpuint(counts->goal_depth, ==, 4095);
    for (guint depth = 1; depth <= 4095; depth++) {
        double growth = big_count_log10(layer_count(counts, depth)->tree) -
                        big_count_log10(layer_count(counts, depth - 1)->tree);
        g_assert_cmpuint(layer_count(counts, depth)->first_reached, ==,
                         1U << __builtin_popcount(depth));
        g_assert_cmpfloat_with_epsilon(pow(10, growth), 2.5, 0.500001);
    }
    /* No walk this short can tell the two towers apart. */
    g_assert_cmpfloat_with_epsilon(big_count_log10(layer_count(counts, 511)->tree),
                                   plain_walks(smaller, 511), 1e-6);
}

/* The published layers of the 15-puzzle, from a corner. */
static void assert_first_layers(const LayerCounts *counts, guint least)
{
    static const guint first_reached[] = {1,     2,     4,      10,     24,    54,   107,
                                          212,   446,   946,    1948,   3938,  7808, 15544,
                                          30821, 60842, 119000, 231844, 447342};
    g_assert_false(counts->whole);
    g_assert_cmpuint(counts->layers->len, >=, least);
    g_assert_cmpuint(counts->layers->len, <=, G_N_ELEMENTS(first_reached));
    for (guint depth = 0; depth < counts->layers->len; depth++)
        g_assert_cmpuint(layer_count(counts, depth)->first_reached, ==, first_reached[depth]);
    g_assert_cmpuint(memory_budget_used(), ==, 0);
}

static void test_caps(void)
{
    g_autoptr(Position) start = sliding(ENDLESS, "blank-first");
    g_autoptr(Position) goal = position_puzzle(start)->path.goal(start);
    g_autoptr(LayerCounts) capped = count(start);

    assert_first_layers(capped, 17);
    g_assert_cmpuint(capped->goal_depth, ==, NO_DEPTH);
    g_assert_cmpuint(layer_counts_depth_of(capped, goal->state), ==, NO_DEPTH);
    assert_words(describe_layers(capped), "Only the first layers");
    assert_words(describe_held_layers(capped, capped->peak_depth), "At depth");

    for (gsize budget = 0; budget <= MEBIBYTE; budget += MEBIBYTE / 4) {
        memory_budget_set_limit(budget);
        g_autoptr(LayerCounts) out_of_memory = count(start);
        assert_first_layers(out_of_memory, budget > 0 ? 8 : 1);
        g_assert_cmpuint(out_of_memory->layers->len, <, capped->layers->len);
    }
    memory_budget_set_limit(MEMORY_BUDGET_DEFAULT);
}

static void test_cancelled(void)
{
    g_autoptr(Position) start = sliding(ENDLESS, "blank-first");
    SearchMonitor monitor = {.cancelled = TRUE};
    g_autoptr(Search) search = search_new(&(SearchOptions){0}, &monitor);
    g_autoptr(LayerCounts) counts = layer_counts_make(start, search);

    g_assert_false(counts->whole);
    g_assert_cmpuint(search->result.stats.expanded, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/layers/classroom", test_classroom);
    g_test_add_func("/layers/against-enumeration", test_against_enumeration);
    g_test_add_func("/layers/one-way-moves", test_one_way_moves);
    g_test_add_func("/layers/beyond-64-bits", test_beyond_64_bits);
    g_test_add_func("/layers/largest-hanoi", test_largest_hanoi);
    g_test_add_func("/layers/caps", test_caps);
    g_test_add_func("/layers/cancelled", test_cancelled);
    return g_test_run();
}
