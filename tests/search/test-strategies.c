/* Every textbook strategy under every option, on seeded random graphs, against plain enumeration
 * of the loop-free paths. */
#include "search/constraints.h"
#include "search/plan.h"
#include "search/solve.h"
#include "search/store/memory-budget.h"

#include <math.h>

enum { NODES = 10, ROUNDS = 240, NODE_LIMIT = 3000 };
#define NO_EDGE (-1)

typedef struct {
    Cost edge[NODES][NODES];
    Cost estimate[NODES];
    guint8 goal;
} Graph;

/* The facts about the loop-free paths from one node to the goal. */
typedef struct {
    guint64 paths;
    Cost least_cost;
    guint64 cheapest;
    Cost least_moves;
    guint64 shortest;
    gboolean reached[NODES];
} Truth;

typedef struct {
    Graph graph;
    Graph reversed;
    Problem problem;
    Problem backward;
    Truth truth;
} Case;

static guint node_of(const void *state)
{
    return *(const guint8 *)state;
}

static guint moves(const void *rules, const void *state, Move *found)
{
    guint count = 0;
    for (Move to = 0; to < NODES; to++)
        if (((const Graph *)rules)->edge[node_of(state)][to] != NO_EDGE)
            found[count++] = to;
    return count;
}

static void apply(G_GNUC_UNUSED const void *rules, G_GNUC_UNUSED const void *state, Move move,
                  void *next)
{
    *(guint8 *)next = (guint8)move;
}

static gboolean is_goal(const void *rules, const void *state)
{
    return node_of(state) == ((const Graph *)rules)->goal;
}

/* Costs are in tenths, which binary cannot hold exactly, while the oracle adds whole numbers. */
static Cost cost(const void *rules, const void *state, Move move)
{
    return ((const Graph *)rules)->edge[node_of(state)][move] / 10;
}

static Cost estimate(const void *rules, const void *state)
{
    return ((const Graph *)rules)->estimate[node_of(state)] / 10;
}

static const Heuristic heuristic = {.admissible = TRUE, .estimate = estimate};

static void count_if_least(Cost value, Cost *least, guint64 *count)
{
    *count = value < *least ? 1 : *count + (value == *least);
    *least = MIN(*least, value);
}

static void enumerate(const Graph *graph, guint at, guint on_path, Cost spent, guint length,
                      Truth *truth)
{
    truth->reached[at] = TRUE;
    if (at == graph->goal) {
        truth->paths++;
        count_if_least(spent, &truth->least_cost, &truth->cheapest);
        count_if_least(length, &truth->least_moves, &truth->shortest);
        return;
    }
    on_path |= 1U << at;
    for (guint to = 0; to < NODES; to++)
        if (graph->edge[at][to] != NO_EDGE && !(on_path >> to & 1))
            enumerate(graph, to, on_path, spent + graph->edge[at][to], length + 1, truth);
}

static Truth truth_from(const Graph *graph, guint start)
{
    Truth truth = {.least_cost = INFINITY, .least_moves = INFINITY};
    enumerate(graph, start, 0, 0, 0, &truth);
    return truth;
}

/* The graphs are in turn directed, weighted, and with moves that cost nothing. The estimates are
 * admissible and, being random, inconsistent. */
static void make_case(Case *test, GRand *random, guint round)
{
    gboolean directed = round % 2 == 1, weighted = round % 3 > 0;
    Graph *graph = &test->graph;

    graph->goal = (guint8)g_rand_int_range(random, 0, NODES);
    for (guint i = 0; i < NODES * NODES; i++)
        graph->edge[i / NODES][i % NODES] = NO_EDGE;
    for (guint i = 0; i < (directed ? 22 : 13); i++) {
        gint32 a = g_rand_int_range(random, 0, NODES), b = g_rand_int_range(random, 0, NODES);
        graph->edge[a][b] = weighted ? g_rand_int_range(random, round % 3 == 1, 5) : 10;
        if (!directed)
            graph->edge[b][a] = graph->edge[a][b];
    }
    for (guint i = 0; i < NODES * NODES; i++)
        test->reversed.edge[i / NODES][i % NODES] = graph->edge[i % NODES][i / NODES];
    for (guint node = 0; node < NODES; node++)
        graph->estimate[node] =
            floor(g_rand_double(random) * (MIN(truth_from(graph, node).least_cost, 40) + 1));

    test->truth = truth_from(graph, 0);
    test->problem = (Problem){
        .space = {graph, 1, NODES, !directed, moves, .apply = apply},
        .is_goal = is_goal,
        .cost = weighted ? cost : NULL,
        .default_heuristic = &heuristic,
        .goal = &graph->goal,
        .backward = &test->backward,
    };
    test->backward = test->problem;
    test->backward.space.rules = &test->reversed;
}

static Cost walk(const Graph *graph, const GArray *path)
{
    guint at = 0;
    Cost total = 0;
    for (guint step = 0; step < path->len; step++) {
        Move to = g_array_index(path, Move, step);
        g_assert_cmpfloat(graph->edge[at][to], !=, NO_EDGE);
        total += graph->edge[at][to];
        at = to;
    }
    g_assert_cmpuint(at, ==, graph->goal);
    return total;
}

static void check_path(const Case *test, const SearchResult *result, const GArray *path)
{
    const Strategy *strategy = result->strategy;
    Cost total = walk(&test->graph, path);
    if (result->optimal)
        g_assert_cmpfloat(total, ==, test->truth.least_cost);
    if (strategy->seeks_shortest && !strategy->weighs_costs)
        g_assert_cmpfloat(path->len, ==, test->truth.least_moves);
    if (strategy->seeks_shortest && path->len > 0)
        g_assert_cmpint(result->optimal, ==, strategy->weighs_costs || test->problem.cost == NULL);
}

static void check_all(const Case *test, const Search *search)
{
    const SearchResult *result = &search->result;
    const Truth *truth = &test->truth;
    g_autoptr(GHashTable) different =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);

    if (result->strategy != &strategy_dfs)
        g_assert_cmpuint(result->count, ==,
                         result->strategy->weighs_costs ? truth->cheapest : truth->shortest);
    else if (!search->options.limits_depth)
        g_assert_cmpuint(result->count, ==, truth->paths);

    for (guint i = 0; i < result->solutions->len; i++) {
        const GArray *path = result->solutions->pdata[i];
        check_path(test, result, path);
        g_hash_table_add(different, g_bytes_new(path->data, path->len * sizeof(Move)));
    }
    g_assert_cmpuint(g_hash_table_size(different), ==,
                     search->options.find == FIND_ALL ? result->count : 1);
}

static guint count_reached(const Truth *truth)
{
    guint count = 0;
    for (guint node = 0; node < NODES; node++)
        count += truth->reached[node];
    return count;
}

/* Only a search that keeps loops may fail to end. */
static void check_limit(const Case *test, const Search *search)
{
    const Strategy *strategy = search->result.strategy;
    if (search->result.limit == LIMIT_DEPTH) {
        g_assert_cmpfloat(test->truth.least_moves, >, search->options.depth);
        return;
    }
    g_assert_cmpint(search->result.limit, ==, LIMIT_NODES);
    g_assert_cmpint(search_repeats(search), <=, REPEATS_PARENT);
    if (strategy == &strategy_dfs && !search->options.limits_depth)
        g_assert_cmpint(search->result.loop.length > 0, ==, search->options.order != ORDER_RANDOM);
}

static void check(const Case *test, const Search *search)
{
    const SearchResult *result = &search->result;
    if (result->status == SEARCH_LIMIT) {
        check_limit(test, search);
    } else if (test->truth.paths == 0) {
        g_assert_cmpint(result->status, ==, SEARCH_UNSOLVABLE);
        g_assert_cmpuint(result->reachable, ==, count_reached(&test->truth));
    } else {
        g_assert_cmpint(result->status, ==, SEARCH_SOLVED);
        check_path(test, result, result->moves);
        if (search->options.limits_depth)
            g_assert_cmpuint(result->moves->len, <=, search->options.depth);
        if (search->options.find != FIND_FIRST)
            check_all(test, search);
    }
}

static Search *run(const Strategy *strategy, const Case *test, SearchOptions options)
{
    Search *search = search_new(&options, NULL);
    solve_problem(strategy, &test->problem, &(guint8){0}, search);
    return search;
}

static void check_trace(const Search *plain, const Search *traced)
{
    const SearchResult *a = &plain->result, *b = &traced->result;
    guint64 expansions = 0;
    g_assert_cmpuint(a->moves->len, ==, b->moves->len);
    for (guint i = 0; i < a->moves->len; i++)
        g_assert_cmpuint(g_array_index(a->moves, Move, i), ==, g_array_index(b->moves, Move, i));
    g_assert_cmpuint(a->stats.expanded, ==, b->stats.expanded);
    g_assert_cmpuint(a->stats.generated, ==, b->stats.generated);

    for (Instant i = 1; i <= trace_length(b->trace); i++)
        expansions += step_is_visit(trace_step(b->trace, i)->kind) &&
                      trace_step(b->trace, i)->kind != STEP_GOAL;
    if (plain->options.find == FIND_FIRST && a->strategy != &strategy_frontier)
        g_assert_cmpuint(expansions, ==, a->stats.expanded);
}

static SearchOptions random_options(GRand *random, Repeats repeats)
{
    return (SearchOptions){
        .limits.nodes = repeats <= REPEATS_PARENT && repeats != REPEATS_USUAL ? NODE_LIMIT : 0,
        .find = g_rand_int_range(random, FIND_FIRST, FIND_COUNT + 1),
        .repeats = repeats,
        .order = g_rand_int_range(random, ORDER_NORMAL, ORDER_RANDOM + 1),
        .seed = g_rand_int(random),
        .goal_test = g_rand_boolean(random),
        .limits_depth = g_rand_int_range(random, 0, 3) == 0,
        .depth = g_rand_int_range(random, 0, 6),
    };
}

static void test_random_graphs(const void *data)
{
    const Strategy *strategy = data;
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    guint outcomes[SEARCH_CANCELLED] = {0};

    for (guint round = 0; round < ROUNDS; round++) {
        Case test;
        make_case(&test, random, round);
        for (Repeats repeats = REPEATS_USUAL;
             repeats <= REPEATS_TABLE && strategy_applies(strategy, &test.problem); repeats++) {
            SearchOptions options = random_options(random, repeats);
            g_autoptr(Search) plain = run(strategy, &test, options);
            options.traced = TRUE;
            g_autoptr(Search) traced = run(strategy, &test, options);
            check(&test, plain);
            check_trace(plain, traced);
            outcomes[plain->result.status]++;
        }
    }
    g_assert_cmpuint(outcomes[SEARCH_SOLVED], >, ROUNDS);
    g_assert_cmpuint(outcomes[SEARCH_UNSOLVABLE], >, 10);
    g_assert_cmpuint(memory_budget_used(), ==, 0);
}

/* A table over the kinds asserts its length, but only a test can tell that its rows are in order.
 */
static void test_tables_match_their_kinds(void)
{
    const Problem problems[] = {{.constraints = NULL},
                                {.constraints = &(Constraints){0}},
                                {.and_or = &(AndOr){0}},
                                {.game = &(Game){0}}};
    static const KindTraits solutions[] = {TRAIT_PATH, TRAIT_PLACES_PIECES, TRAIT_PLAN,
                                           TRAIT_VALUES};
    G_STATIC_ASSERT(G_N_ELEMENTS(problems) == KINDS && G_N_ELEMENTS(solutions) == KINDS);

    for (ProblemKind kind = 0; kind < KINDS; kind++) {
        const Problem *problem = &problems[kind];
        const Strategy *const *strategies = generic_strategies(problem);
        g_assert_cmpint(problem_kind(problem), ==, kind);
        g_assert_cmpint(strategy_fitting(problem, &(SearchOptions){0})->kind, ==, kind);
        g_assert_cmpint(problem_has(problem, TRAIT_COMPARABLE), ==, strategies[1] != NULL);
        for (; *strategies != NULL; strategies++)
            g_assert_cmpint((*strategies)->kind, ==, kind);
        for (ProblemKind other = 0; other < KINDS; other++)
            g_assert_cmpint(problem_has(problem, solutions[other]), ==, other == kind);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const Strategy *const *strategy = textbook_strategies; *strategy != NULL; strategy++) {
        g_autofree char *path = g_strconcat("/strategies/random-graphs/", (*strategy)->id, NULL);
        g_test_add_data_func(path, *strategy, test_random_graphs);
    }
    g_test_add_func("/strategies/tables-match-their-kinds", test_tables_match_their_kinds);
    return g_test_run();
}
