/* What every registered puzzle must do. A new puzzle is tested here by being registered. */
#include "puzzles/registry.h"
#include "support/fixtures.h"

static void test_examples_read_back(const void *data)
{
    const Puzzle *puzzle = data;
    for (const Example *example = puzzle->examples; example->name != NULL; example++) {
        g_autoptr(Position) position = puzzle_load_example(puzzle, example);
        g_autofree char *text = puzzle->format(position);
        g_autoptr(Position) read = puzzle->read(position, text, NULL);
        g_assert_true(position_equal(position, read));
        if (example->strategy != NULL)
            g_assert_nonnull(position_find_strategy(position, example->strategy));

        for (const PuzzleOption *option = puzzle->options; option->id != NULL; option++) {
            g_autofree char *value = option->get(position->instance);
            g_autoptr(Position) same = option->set(position, value, NULL);
            g_assert_true(position_equal(position, same));
        }
    }
}

static void test_strategies_agree(const void *data)
{
    const Puzzle *puzzle = data;
    g_autoptr(Position) start = puzzle->create(NULL, NULL, NULL);
    g_autoptr(Position) first = puzzle_load_example(puzzle, puzzle->examples);
    g_autoptr(GPtrArray) strategies = position_strategies(start);
    g_autoptr(Answer) best = solve(start, "auto", NULL);
    g_assert_true(position_equal(start, first));
    g_assert_true(best->result.optimal);

    for (guint i = 0; i < strategies->len; i++) {
        g_autoptr(Answer) answer =
            answer_find(start, &(Query){.strategy = strategies->pdata[i]}, NULL);
        g_assert_true(answer_is_solved(answer));
        g_assert_cmpfloat(answer_cost(answer), >=, answer_cost(best));
        if (answer->result.optimal)
            g_assert_cmpfloat(answer_cost(answer), ==, answer_cost(best));
    }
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
