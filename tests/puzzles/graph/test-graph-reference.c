/* The textbook behaviour of the strategies, on graphs whose answers are known. */
#include "puzzle/wording/report.h"
#include "puzzles/graph/graph-puzzle.h"
#include "support/fixtures.h"

#define CLASSROOM_GRAPH "S-A S-B A-B A-C B-G"

/* `settings` are those of the graph and of the search, as in "goal=C order=reverse". */
static Answer *run(const char *text, const char *strategy, const char *settings)
{
    g_autoptr(Position) start = position_of(&graph_puzzle, text, settings, NULL);
    Query query = query_of(start, strategy, settings);
    query.options.traced = TRUE;
    return answer_find(start, &query, NULL);
}

static void append_state(GString *text, const Position *position)
{
    g_autofree char *name = position_format_state(position);
    g_string_append_printf(text, "%s%s", text->len > 0 ? " " : "", name);
}

static void assert_path(const Answer *answer, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint step = 0; step <= answer_length(answer); step++)
        append_state(text, answer_position(answer, step));
    g_assert_cmpstr(text->str, ==, expected);
}

static void assert_visits(const Answer *answer, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (Instant step = 1; step <= trace_length(answer->result.trace); step++) {
        g_autoptr(Position) position = answer_traced_position(answer, step);
        if (step_is_visit(trace_step(answer->result.trace, step)->kind))
            append_state(text, position);
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static void assert_says(const Answer *answer, const char *words)
{
    g_autofree char *headline = report_headline(answer);
    g_autofree char *explanation = report_explanation(answer);
    g_autofree char *both = g_strjoin(". ", headline, explanation, NULL);
    assert_contains(both, words);
}

static const Example *example_named(const char *name)
{
    const Example *example = graph_puzzle.examples;
    while (!g_str_equal(example->name, name))
        example++;
    return example;
}

static void test_classroom(void)
{
    g_autoptr(Answer) first = run(NULL, "bfs", NULL);
    g_autoptr(Answer) all = run(CLASSROOM_GRAPH, "dfs", "repeats=path find=all");
    g_autoptr(Answer) second = answer_choose(all, 1);

    assert_position(answer_position(first, 0), CLASSROOM_GRAPH);
    assert_path(first, "S B G");
    assert_visits(all, "S A B G C B A C G");
    g_assert_cmpuint(all->result.count, ==, 2);
    assert_path(all, "S A B G");
    assert_path(second, "S B G");
}

static void test_binary_tree(void)
{
    static const char *const cases[][3] = {
        {"bfs", NULL, "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15"},
        {"dfs", NULL, "1 2 4 8 9 5 10 11 3 6 12 13 7 14 15"},
        {"dfs", "repeats=parent", "1 2 4 8 9 5 10 11 3 6 12 13 7 14 15"},
        {"bfs", "goal-test=generate", "1 2 3 4 5 6 7 15"},
        {"dfs", "goal-test=generate", "1 2 4 8 9 5 10 11 3 6 12 13 7 15"},
        {"bfs", "order=reverse", "1 3 2 7 6 5 4 15"},
        {"dfs", "order=reverse", "1 3 7 15"},
        {"dfs", "depth=2", "1 2 4 5 3 6 7"},
        {"iddfs", "goal=5", "1 1 2 3 1 2 4 5"},
        {"bidirectional", NULL, "1 15 2 3 15"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Answer) answer =
            run(example_named("Binary Tree")->position, cases[i][0], cases[i][1]);
        assert_visits(answer, cases[i][2]);
    }
}

static void test_random_order_follows_its_seed(void)
{
    g_autoptr(GHashTable) efforts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint seed = 0; seed < 12; seed++) {
        g_autofree char *settings = g_strdup_printf("order=random seed=%u", seed);
        g_autoptr(Answer) once = run(example_named("Binary Tree")->position, "dfs", settings);
        g_autoptr(Answer) again = run(example_named("Binary Tree")->position, "dfs", settings);
        g_assert_cmpuint(once->result.stats.expanded, ==, again->result.stats.expanded);
        g_hash_table_add(efforts, report_count(once->result.stats.expanded));
    }
    g_assert_cmpuint(g_hash_table_size(efforts), >, 3);
}

static void test_traps(void)
{
    g_autoptr(Answer) reopened = run("S>A:1 S>B:3 A>B:1 B>G:3 h(A)=4", "astar", NULL);
    g_autoptr(Answer) met = run("S-V:6 V-G:6 S-G:10", "bidirectional", NULL);
    g_autoptr(Answer) one_way = run("S>A A>B B>G G>S", "bidirectional", NULL);

    g_assert_cmpfloat(answer_cost(reopened), ==, 5);
    g_assert_true(reopened->result.optimal);
    g_assert_cmpfloat(answer_cost(met), ==, 10);
    assert_path(one_way, "S A B G");
    g_assert_null(position_find_strategy(answer_position(one_way, 0), "frontier"));
}

static void test_claims(void)
{
    static const struct {
        const char *text, *strategy;
        gboolean optimal;
        const char *words;
    } cases[] = {
        {"S>A:1 A>G:1 S>G:3 h(A)=9", "astar", FALSE, "overestimates"},
        {"S>A:1 A>G:1 S>G:3 h(A)=9", "idastar", FALSE, "overestimates"},
        {"S>G h(G)=1", "astar", FALSE, "overestimates"},
        {"S>A:1 A>G:1 S>G:3 h(A)=9", "auto", TRUE, "cost of 2, the least possible"},
        {"S>A:0.1 A>G:0.2 h(S)=0.3", "astar", TRUE, "cost of 0.3,"},
        {"S>A:1 A>G:1 S>G:3", "bfs", FALSE, "ignores their costs"},
        {"S>A:1 A>G:1 S>G:3", "iddfs", FALSE, "ignores their costs"},
        {"S>A:2 A>G:2 S>G:2", "bfs", TRUE, "cost of 2, the least possible"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Answer) answer = run(cases[i].text, cases[i].strategy, NULL);
        g_assert_cmpint(answer->result.optimal, ==, cases[i].optimal);
        assert_says(answer, cases[i].words);
    }
}

static void test_greedy_goes_wrong(void)
{
    const char *map = example_named("A Map Where Greedy Goes Wrong")->position;
    g_autoptr(Answer) greedy = run(map, "greedy", NULL);
    g_autoptr(Answer) astar = run(map, "astar", NULL);
    g_autoptr(Answer) counted = run(map, "greedy", "find=count");
    assert_says(counted, "at a cost of 16. An exact second pass found these");
    assert_path(greedy, "Home Pier Island Castle");
    assert_path(astar, "Home Mill Ridge Tower Castle");
    g_assert_cmpfloat(answer_cost(greedy), >, answer_cost(astar));
    g_assert_true(astar->result.optimal);
}

static void test_depth_first_loops(void)
{
    const char *trap = example_named("A Loop That Traps Depth-First")->position;
    g_autoptr(Answer) caught = run(trap, "dfs", "repeats=none node-limit=500");
    g_autoptr(Answer) spared = run(trap, "dfs", "repeats=path");
    g_autoptr(Answer) deepening = run(trap, "iddfs", "repeats=none");

    assert_says(caught, "Stopped at the node limit of 500. The search went round in a loop");
    assert_path(caught, "S A B C A B C A B C A");
    assert_path(spared, "S E G");
    assert_path(deepening, "S E G");
}

static void test_impossible_or_cut_off(void)
{
    for (const Strategy *const *strategy = textbook_strategies; *strategy != NULL; strategy++) {
        g_autoptr(Answer) impossible = run("S-A A-B B-S G-X", (*strategy)->id, NULL);
        g_autoptr(Answer) cut_off = run("S-A A-B B-C C-G", (*strategy)->id, "node-limit=2");
        assert_says(impossible, "Impossible: no moves lead to this goal. 3 states can be reached");
        assert_says(cut_off, "Stopped at the node limit");
    }
    g_autoptr(Answer) shallow = run("S-A A-G", "dfs", "depth=1");
    g_autoptr(Answer) all_seen = run("S-A (G)", "dfs", "depth=1");
    assert_says(shallow, "Stopped at the depth limit of 1");
    assert_says(all_seen, "Impossible");
}

/* Each diamond doubles the shortest paths. */
static Answer *count_through_diamonds(guint diamonds, const char *find)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree char *settings = g_strdup_printf("start=0 goal=%u find=%s", diamonds, find);
    for (guint i = 0; i < diamonds; i++)
        g_string_append_printf(text, "%u-a%u-%u %u-b%u-%u ", i, i, i + 1, i, i, i + 1);
    return run(text->str, "bfs", settings);
}

static void test_large_counts(void)
{
    g_autoptr(Answer) exact = count_through_diamonds(62, "count");
    g_autoptr(Answer) beyond = count_through_diamonds(70, "count");
    g_autoptr(Answer) listed = count_through_diamonds(40, "all");

    g_assert_cmpuint(exact->result.count, ==, (guint64)1 << 62);
    g_assert_cmpuint(beyond->result.count, ==, MOST_COUNTED);
    assert_says(beyond, "At least 9,223,372,036,854,775,807 shortest solutions");
    g_assert_cmpuint(listed->result.count, ==, (guint64)1 << 40);
    assert_says(listed, "Only the first 12,500 are listed");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/graph/classroom", test_classroom);
    g_test_add_func("/graph/binary-tree", test_binary_tree);
    g_test_add_func("/graph/random-order", test_random_order_follows_its_seed);
    g_test_add_func("/graph/traps", test_traps);
    g_test_add_func("/graph/claims", test_claims);
    g_test_add_func("/graph/greedy-goes-wrong", test_greedy_goes_wrong);
    g_test_add_func("/graph/depth-first-loops", test_depth_first_loops);
    g_test_add_func("/graph/impossible-or-cut-off", test_impossible_or_cut_off);
    g_test_add_func("/graph/large-counts", test_large_counts);
    return g_test_run();
}
