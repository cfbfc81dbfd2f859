/* What every registered puzzle must do. A new puzzle is tested here by being registered. */
#include "puzzles/registry.h"
#include "support/fixtures.h"

enum { INSTANCES = 25, NODE_LIMIT = 30000, LONGEST_WALK = 12 };

static void assert_reads_back(const Position *position)
{
    const Puzzle *puzzle = position_puzzle(position);
    g_autofree char *text = puzzle->format(position);
    g_autoptr(Position) read = puzzle->read(position, text, NULL);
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

        for (const PuzzleOption *option = puzzle->options; option->id != NULL; option++) {
            g_autofree char *value = option->get(position);
            g_autoptr(Position) same = option->set(position, value, NULL);
            g_assert_nonnull(same);
            g_assert_true(position_equal(position, same));
        }
    }
}

static void walk_at_random(Position **position, GRand *random)
{
    const StateSpace *space = &position_problem(*position)->space;
    Move *moves = g_newa(Move, space->max_moves);
    for (gint32 left = g_rand_int_range(random, 0, LONGEST_WALK); left > 0; left--) {
        guint count = space->moves(space->rules, (*position)->state, moves);
        g_assert_cmpuint(count, <=, space->max_moves);
        if (count == 0)
            return;
        g_autoptr(Position) after =
            position_after(*position, moves[g_rand_int_range(random, 0, (gint32)count)]);
        position_set(position, after);
    }
}

/* Near the least, so that every strategy has a chance. */
static char *random_value(const PuzzleOption *option, const Position *position, GRand *random)
{
    g_autoptr(Position) elsewhere = position_ref(position);
    guint number = option->minimum + g_rand_int_range(random, 0, 4);
    gint32 choices = 0;

    switch (option->kind) {
    case OPTION_NUMBER:
        return g_strdup_printf("%u", MIN(number, option->maximum));
    case OPTION_SIZE:
        return g_strdup_printf("%ux%u", option->minimum + number % 2,
                               option->minimum + number / 2 % 2);
    case OPTION_CHOICE:
        while (option->choices[choices].id != NULL)
            choices++;
        return g_strdup(option->choices[g_rand_int_range(random, 0, choices)].id);
    default:
        walk_at_random(&elsewhere, random);
        return position_format_state(elsewhere);
    }
}

/* An example, with its options and then its state changed. NULL if that made it illegal. */
static Position *random_instance(const Puzzle *puzzle, GRand *random)
{
    gint32 examples = 0;
    while (puzzle->examples[examples].name != NULL)
        examples++;
    g_autoptr(Position) position =
        puzzle_load_example(puzzle, &puzzle->examples[g_rand_int_range(random, 0, examples)]);

    for (const PuzzleOption *option = puzzle->options; option->id != NULL; option++) {
        g_autofree char *value = random_value(option, position, random);
        g_autoptr(Position) changed = option->set(position, value, NULL);
        g_assert_nonnull(changed);
        position_set(&position, changed);
    }
    g_autoptr(Diagnosis) diagnosis = diagnosis_new(position);
    if (diagnosis->verdict == VERDICT_ILLEGAL)
        return NULL;
    walk_at_random(&position, random);
    return g_steal_pointer(&position);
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
    for (const Strategy *const *strategy = textbook_strategies; *strategy != NULL; strategy++)
        g_assert_true(g_hash_table_contains(solved, *strategy));
}

static void test_shuffles_are_solvable(const void *data)
{
    const Puzzle *puzzle = data;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(Position) position = puzzle->create(NULL, NULL, NULL);
    for (guint round = 0; round < 50; round++) {
        g_autoptr(Position) shuffled = puzzle->shuffle(position, random);
        g_autoptr(Answer) answer = solve(shuffled, "auto", NULL);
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
    for (const Puzzle *const *puzzle = all_puzzles; *puzzle != NULL; puzzle++) {
        add(*puzzle, "examples-read-back", test_examples_read_back);
        add(*puzzle, "strategies-agree", test_strategies_agree);
        if ((*puzzle)->shuffle != NULL)
            add(*puzzle, "shuffles-are-solvable", test_shuffles_are_solvable);
    }
    return g_test_run();
}
