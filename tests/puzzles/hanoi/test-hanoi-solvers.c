/* The Tower of Hanoi's solvers and heuristics against an oracle. */
#include "puzzles/hanoi/hanoi.h"
#include "search/solve.h"
#include "search/store/memory-budget.h"
#include "support/fixtures.h"

#include <string.h>

static Position *hanoi(const char *start, const char *goal, guint pegs)
{
    g_autofree char *settings = g_strdup_printf("pegs=%u goal=%s", pegs, goal);
    return position_of(&hanoi_puzzle, start, settings, NULL);
}

static Position *tower(guint disks, guint pegs)
{
    g_autofree char *settings = g_strdup_printf("disks=%u pegs=%u", disks, pegs);
    return position_of(&hanoi_puzzle, NULL, settings, NULL);
}

/* The oracle: a plain breadth-first search over strings, sharing no code with the product. */
typedef struct {
    GPtrArray *positions; /* Nearest first. */
    GHashTable *distances;
} Distances;

static void distances_clear(Distances *all)
{
    g_hash_table_unref(all->distances);
    g_ptr_array_unref(all->positions);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Distances, distances_clear)

static guint distance_of(const Distances *all, const char *position)
{
    return *(guint *)g_hash_table_lookup(all->distances, position);
}

static void discover(Distances *all, const char *position, guint distance)
{
    if (g_hash_table_contains(all->distances, position))
        return;
    char *copy = g_strdup(position);
    g_ptr_array_add(all->positions, copy);
    g_hash_table_insert(all->distances, copy, g_memdup2(&distance, sizeof distance));
}

static Distances distances_from(const char *origin, guint pegs)
{
    Distances all = {g_ptr_array_new_with_free_func(g_free),
                     g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free)};
    discover(&all, origin, 0);
    for (guint i = 0; i < all.positions->len; i++) {
        const char *here = all.positions->pdata[i];
        for (guint choice = 0; choice < strlen(here) * pegs; choice++) {
            guint disk = choice / pegs;
            g_autofree char *next = g_strdup(here);
            next[disk] = "ABCD"[choice % pegs];
            /* No smaller disk may be where it leaves, or where it lands. */
            if (memchr(here, here[disk], disk) == NULL && memchr(here, next[disk], disk) == NULL)
                discover(&all, next, distance_of(&all, here) + 1);
        }
    }
    return all;
}

static char *random_position(GRand *random, guint disks, guint pegs)
{
    char *text = g_malloc0(disks + 1);
    for (guint disk = 0; disk < disks; disk++)
        text[disk] = "ABCD"[g_rand_int_range(random, 0, (gint32)pegs)];
    return text;
}

static void assert_shortest(const Position *start, const char *strategy, guint length)
{
    g_autoptr(Answer) answer = solve(start, strategy, NULL);
    g_assert_true(answer->result.optimal);
    g_assert_cmpuint(answer_length(answer), ==, length);
}

static void assert_heuristics_admissible(const Position *start, guint distance)
{
    const Problem *problem = position_problem(start);
    for (const Heuristic *const *heuristic = problem->heuristics; *heuristic != NULL; heuristic++) {
        Cost estimate = (*heuristic)->estimate(problem->space.rules, start->state);
        g_assert_cmpfloat(estimate, <=, distance);
        g_assert_cmpint(estimate == 0, ==, distance == 0);
    }
}

static void assert_solvers_right(const Position *start, guint distance)
{
    g_autoptr(Answer) quick = solve(start, "recursive", NULL);
    assert_shortest(start, "auto", distance);
    g_assert_cmpuint(answer_length(quick), >=, distance);
    g_assert_true(!quick->result.optimal || answer_length(quick) == distance);
}

static void check_every_pair(guint disks, guint pegs)
{
    g_autofree char *origin = g_strnfill(disks, 'A');
    g_auto(Distances) goals = distances_from(origin, pegs);
    for (guint i = 0; i < goals.positions->len; i++) {
        const char *goal = goals.positions->pdata[i];
        g_auto(Distances) all = distances_from(goal, pegs);
        for (guint j = 0; j < all.positions->len; j++) {
            const char *text = all.positions->pdata[j];
            g_autoptr(Position) start = hanoi(text, goal, pegs);
            assert_heuristics_admissible(start, distance_of(&all, text));
            assert_solvers_right(start, distance_of(&all, text));
        }
    }
}

static void test_every_small_pair(void)
{
    for (guint disks = 1; disks <= 4; disks++)
        check_every_pair(disks, 3);
    for (guint disks = 1; disks <= 3; disks++)
        check_every_pair(disks, 4);
}

static void check_random_starts(GRand *random, guint disks, guint pegs)
{
    g_autofree char *goal = random_position(random, disks, pegs);
    g_auto(Distances) all = distances_from(goal, pegs);
    for (guint round = 0; round < 40; round++) {
        g_autofree char *text = random_position(random, disks, pegs);
        g_autoptr(Position) start = hanoi(text, goal, pegs);
        assert_heuristics_admissible(start, distance_of(&all, text));
        assert_solvers_right(start, distance_of(&all, text));
        if (round % 10 == 0) {
            assert_shortest(start, "bfs", distance_of(&all, text));
            assert_shortest(start, "astar", distance_of(&all, text));
        }
    }
}

static void test_random_pairs(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1883);
    for (guint round = 0; round < 8; round++)
        check_random_starts(random, 5 + round % 4, 3);
    for (guint round = 0; round < 8; round++)
        check_random_starts(random, 4 + round % 4, 4);
}

static void test_largest_sizes_agree_with_bfs(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1941);
    for (guint round = 0; round < 2; round++) {
        guint pegs = 3 + round % 2, disks = pegs == 3 ? 12 : 10;
        g_autofree char *text = random_position(random, disks, pegs);
        g_autofree char *goal = random_position(random, disks, pegs);
        g_autoptr(Position) start = hanoi(text, goal, pegs);
        g_autoptr(Answer) plain = solve(start, "bfs", NULL);
        assert_shortest(start, "auto", answer_length(plain));
    }
}

/* Runs a query on the problem as it is or, as an oracle, with hash tables in place of its index. */
static Search *run_query(const Position *start, Query query, gboolean indexed)
{
    Problem problem = *position_problem(start);
    Search *search = search_new(&query.options, NULL);
    g_assert_cmpuint(problem.space.index_size, >, 0);
    if (!indexed)
        problem.space.index_size = 0;
    solve_problem(query.strategy, &problem, start->state, search);
    g_assert_cmpint(search->result.status, ==, SEARCH_SOLVED);
    return search;
}

static void assert_same_array(const GArray *a, const GArray *b, int item_size)
{
    g_assert_cmpmem(a->data, (int)a->len * item_size, b->data, (int)b->len * item_size);
}

static void check_explore(const Position *start)
{
    Query query = {.strategy = &strategy_explore};
    g_autoptr(Search) indexed = run_query(start, query, TRUE);
    g_autoptr(Search) hashed = run_query(start, query, FALSE);
    assert_same_array(indexed->result.layers, hashed->result.layers, sizeof(guint64));
    assert_same_array(indexed->result.moves, hashed->result.moves, sizeof(Move));
    g_assert_cmpuint(indexed->result.stats.expanded, ==, hashed->result.stats.expanded);
    g_assert_cmpuint(indexed->result.stats.generated, ==, hashed->result.stats.generated);
    g_assert_cmpuint(indexed->result.stats.peak_stored, ==, hashed->result.stats.peak_stored);
}

static void check_count(const Position *start, const Strategy *strategy, Find find)
{
    g_autoptr(Search) indexed = run_query(start, (Query){strategy, {.find = find}}, TRUE);
    g_autoptr(Search) hashed = run_query(start, (Query){&strategy_bfs, {.find = find}}, FALSE);
    const GPtrArray *listed = indexed->result.solutions, *expected = hashed->result.solutions;
    g_assert_true(indexed->result.optimal);
    g_assert_cmpuint(indexed->result.count, ==, hashed->result.count);
    g_assert_cmpuint(listed->len, ==, expected->len);
    for (guint i = 0; i < listed->len; i++)
        assert_same_array(listed->pdata[i], expected->pdata[i], sizeof(Move));
}

static void test_index_agrees_with_hash_tables(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1907);
    for (guint round = 0; round < 56; round++) {
        guint pegs = 3 + round % 2, disks = 1 + round % 7;
        g_autofree char *text = random_position(random, disks, pegs);
        g_autofree char *goal = random_position(random, disks, pegs);
        g_autoptr(Position) start = hanoi(text, goal, pegs);
        check_explore(start);
        check_count(start, hanoi_puzzle.solvers.automatic, FIND_COUNT);
        check_count(start, &strategy_greedy, disks <= 5 ? FIND_ALL : FIND_COUNT);
    }
    /* Its solution is longer than any distance that the table can hold. */
    g_autoptr(Position) far = tower(9, 3);
    check_count(far, hanoi_puzzle.solvers.automatic, FIND_ALL);
}

/* The space is large enough for breadth-first search to make children ahead of time. */
static void test_large_bfs_agrees_with_frontier(void)
{
    g_autoptr(Position) start = hanoi("BDACCABDA", "DDCBAACBD", 4);
    g_autoptr(Search) swept = run_query(start, (Query){.strategy = &strategy_explore}, TRUE);
    g_autoptr(Answer) queued =
        answer_find(start, &(Query){.strategy = &strategy_explore_with_table}, NULL);
    assert_same_array(swept->result.layers, queued->result.layers, sizeof(guint64));
    g_assert_cmpuint(swept->result.stats.generated, ==, queued->result.stats.generated);
    g_assert_cmpuint(swept->result.moves->len, ==, answer_length(queued));
}

/* A bit for each state would take more than this limit, and the three layers take much less. */
static void test_frontier_needs_little_memory(void)
{
    g_autoptr(Position) start = tower(12, 3);
    Query query = {&strategy_frontier, {.limits.bytes = MEBIBYTE}};
    g_autoptr(Answer) answer = answer_find(start, &query, NULL);
    g_assert_true(answer_is_solved(answer));
    g_assert_cmpuint(answer_length(answer), ==, 4095);
}

static void assert_falls_back(SearchLimits limits)
{
    g_autoptr(Position) start = hanoi("DCBCDDCCAADB", "ACCCBBCDCBBA", 4);
    Query query = {hanoi_puzzle.solvers.automatic, {.limits = limits}};
    g_autoptr(Answer) answer = answer_find(start, &query, NULL);
    g_assert_true(answer_is_solved(answer));
    g_assert_false(answer->result.optimal);
    g_assert_cmpstr(answer->result.strategy->id, ==, "recursive");
    g_assert_cmpuint(memory_budget_used(), ==, 0);
}

static void test_limits_lead_to_the_fallback(void)
{
    assert_falls_back((SearchLimits){.nodes = 5000});
    assert_falls_back((SearchLimits){.seconds = 1e-9});
    /* Too little for the table, and then for the layers. */
    for (gsize kibibytes = 1024; kibibytes < 9000; kibibytes += 7200) {
        memory_budget_set_limit(kibibytes * 1024);
        assert_falls_back((SearchLimits){0});
    }
    memory_budget_set_limit(MEMORY_BUDGET_DEFAULT);
}

static void test_stop(void)
{
    for (guint pegs = 3; pegs <= 4; pegs++) {
        g_autoptr(Position) start = tower(12, pegs);
        SearchMonitor monitor = {.cancelled = TRUE};
        g_autoptr(Answer) answer =
            answer_find(start, &(Query){.strategy = hanoi_puzzle.solvers.automatic}, &monitor);
        g_assert_cmpint(answer->result.status, ==, SEARCH_CANCELLED);
        g_assert_cmpstr(answer->result.strategy->id, ==, pegs == 3 ? "recursive" : "bidirectional");
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/hanoi/every-small-pair", test_every_small_pair);
    g_test_add_func("/hanoi/random-pairs", test_random_pairs);
    g_test_add_func("/hanoi/largest-sizes-agree-with-bfs", test_largest_sizes_agree_with_bfs);
    g_test_add_func("/hanoi/index-agrees-with-hash-tables", test_index_agrees_with_hash_tables);
    g_test_add_func("/hanoi/large-bfs-agrees-with-frontier", test_large_bfs_agrees_with_frontier);
    g_test_add_func("/hanoi/frontier-needs-little-memory", test_frontier_needs_little_memory);
    g_test_add_func("/hanoi/limits-lead-to-the-fallback", test_limits_lead_to_the_fallback);
    g_test_add_func("/hanoi/stop", test_stop);
    return g_test_run();
}
