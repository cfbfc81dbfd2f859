/* What the rules of every registered puzzle must do. */
#include "puzzle/registry.h"
#include "support/fixtures.h"
#include "support/instances.h"

enum { INSTANCES = 25, NODE_LIMIT = 30000 };

static void assert_reads_back(const Position *position)
{
    const Puzzle *puzzle = position_puzzle(position);
    g_autofree char *text = puzzle->notation.format(position);
    g_autoptr(Position) read = puzzle->notation.read(position, text, NULL);
    g_assert_nonnull(read);
    g_assert_true(position_equal(position, read));
}

static void test_examples_read_back(const void *data)
{
    const Puzzle *puzzle = data;
    g_autoptr(Position) usual = puzzle->create(NULL, NULL, NULL);
    for (const Example *example = puzzle->examples; example->name != NULL; example++) {
        g_autoptr(Position) position = puzzle_load_example(puzzle, example);
        assert_reads_back(position);
        g_assert_nonnull(query_of_example(example, position).strategy);
        g_assert_true(example != puzzle->examples || position_equal(position, usual));

        for (const PuzzleOption *option = puzzle->options; option->get != NULL; option++) {
            g_autofree char *value = option->get(position);
            g_autoptr(Position) same = option->set(position, value, NULL);
            g_assert_nonnull(same);
            g_assert_true(position_equal(position, same));
        }
    }
}

static void assert_replays(const Answer *answer)
{
    g_autoptr(Position) position = position_ref(answer_position(answer, 0));
    for (guint step = 0; step < answer_length(answer); step++) {
        g_autoptr(Position) after = position_after(position, answer_move(answer, step));
        g_assert_nonnull(after);
        position_set(&position, after);
    }
    g_assert_true(position_is_goal(position));
    assert_reads_back(position);
}

static void assert_agrees(const Answer *answer, const Answer *best)
{
    g_assert_cmpint(answer->result.status, ==, best->result.status);
    if (!answer_is_solved(answer)) {
        g_assert_cmpuint(answer->result.reachable, ==, best->result.reachable);
        return;
    }
    assert_replays(answer);
    g_assert_cmpfloat(answer_cost(answer), >=, answer_cost(best));
    if (answer->result.strategy->seeks_shortest &&
        (answer->result.heuristic == NULL || answer->result.heuristic->admissible) &&
        (answer->result.strategy->weighs_costs || problem_has_equal_costs(answer_problem(answer))))
        g_assert_true(answer->result.optimal);
    if (answer->result.optimal)
        g_assert_cmpfloat(answer_cost(answer), ==, answer_cost(best));
    if (answer->result.optimal && answer->result.count > 0)
        g_assert_cmpuint(answer->result.count, ==, best->result.count);
}

/* Adds to `solved` the strategies that found a solution of several moves. */
static void compare_strategies(const Position *start, GRand *random, GHashTable *solved)
{
    g_autoptr(GPtrArray) strategies = position_strategies(start);
    g_autoptr(Answer) best =
        answer_find(start, &(Query){&strategy_ucs, {.find = FIND_COUNT}}, NULL);

    for (guint i = 0; i < strategies->len; i++) {
        const Strategy *strategy = strategies->pdata[i];
        SearchOptions options = {
            .limits.nodes = NODE_LIMIT,
            .find = strategy->finds_all || g_rand_boolean(random) ? FIND_FIRST : FIND_COUNT,
            .order = g_rand_int_range(random, ORDER_NORMAL, ORDER_RANDOM + 1),
        };
        g_autoptr(Answer) answer = answer_find(start, &(Query){strategy, options}, NULL);
        if (answer->result.status != SEARCH_LIMIT)
            assert_agrees(answer, best);
        if (answer_length(answer) > 1)
            g_hash_table_add(solved, (void *)strategy);
    }
}

static void test_strategies_agree(const void *data)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(GHashTable) solved = g_hash_table_new(NULL, NULL);

    for (guint round = 0; round < INSTANCES; round++) {
        g_autoptr(Position) start = random_instance(data, random);
        if (start != NULL) {
            assert_reads_back(start);
            compare_strategies(start, random, solved);
        }
    }
    g_autoptr(Position) usual = ((const Puzzle *)data)->create(NULL, NULL, NULL);
    for (const Strategy *const *strategy = textbook_strategies; *strategy != NULL; strategy++)
        if (strategy_applies(*strategy, position_problem(usual)))
            g_assert_true(g_hash_table_contains(solved, *strategy));
}

static void test_shuffles_are_solvable(const void *data)
{
    const Puzzle *puzzle = data;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(Position) position = puzzle->create(NULL, NULL, NULL);
    for (guint round = 0; round < 50; round++) {
        g_autoptr(Position) shuffled = puzzle->shuffle(position, random);
        Query query = query_for(shuffled, "auto", NULL);
        /* Such a solver would otherwise use all of its usual time in every round. */
        if (puzzle->solvers.is_anytime != NULL && puzzle->solvers.is_anytime(shuffled))
            query.options.limits.nodes = NODE_LIMIT;
        g_autoptr(Answer) answer = answer_find(shuffled, &query, NULL);
        g_assert_false(position_equal(shuffled, position));
        g_assert_cmpuint(answer_length(answer), >, 0);
        position_set(&position, shuffled);
    }
}

static void add(const Puzzle *puzzle, const char *name, GTestDataFunc test)
{
    g_autofree char *path = g_strdup_printf("/contract/%s/%s", puzzle->id, name);
    g_test_add_data_func(path, puzzle, test);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        add(entry->puzzle, "examples-read-back", test_examples_read_back);
        if (kind_of_puzzle(entry->puzzle) == KIND_PATH)
            add(entry->puzzle, "strategies-agree", test_strategies_agree);
        if (entry->puzzle->shuffle != NULL)
            add(entry->puzzle, "shuffles-are-solvable", test_shuffles_are_solvable);
    }
    return g_test_run();
}
