/* The Tower of Hanoi's known answers. */
#include "puzzles/hanoi/hanoi.h"
#include "support/fixtures.h"

static Position *tower(guint disks, guint pegs)
{
    g_autofree char *settings = g_strdup_printf("disks=%u pegs=%u", disks, pegs);
    return position_of(&hanoi_puzzle, NULL, settings, NULL);
}

static void assert_shortest(const Position *start, const char *strategy, guint length)
{
    g_autoptr(Answer) answer = solve(start, strategy, NULL);
    g_assert_true(answer->result.optimal);
    g_assert_cmpuint(answer_length(answer), ==, length);
}

static void test_classroom(void)
{
    g_autoptr(Position) start = puzzle_load_example(&hanoi_puzzle, hanoi_puzzle.examples);
    g_autoptr(Answer) answer = solve(start, "auto", NULL);
    g_autoptr(Answer) space = answer_find(start, &(Query){.strategy = &strategy_explore}, NULL);
    g_autoptr(GString) moves = g_string_new(NULL);
    g_autofree char *words =
        hanoi_puzzle.describe_move(answer_position(answer, 3), answer_move(answer, 3));

    for (guint step = 0; step < answer_length(answer); step++) {
        g_autofree char *code = hanoi_puzzle.notation.format_move(answer_position(answer, step),
                                                                  answer_move(answer, step));
        g_string_append_printf(moves, " %s", code);
    }
    assert_position(start, "AAA");
    g_assert_cmpstr(moves->str, ==, " AC AB CB AC BA BC AC");
    g_assert_cmpstr(words, ==, "Disk 3 from A to C");
    g_assert_cmpstr(answer->result.strategy->id, ==, "recursive");
    g_assert_cmpuint(space->result.reachable, ==, 27);
    assert_shortest(start, "bfs", 7);
}

static void test_moves_are_alphabetical(void)
{
    g_autoptr(Position) position = position_of(&hanoi_puzzle, "CAB", "pegs=4", NULL);
    const StateSpace *space = &position_problem(position)->space;
    static const char *const expected[] = {"AB", "AD", "BD", "CA", "CB", "CD"};
    Move moves[G_N_ELEMENTS(expected)];

    g_assert_cmpuint(space->max_moves, ==, G_N_ELEMENTS(moves));
    g_assert_cmpuint(space->moves(space->rules, position->state, moves), ==, G_N_ELEMENTS(moves));
    for (gsize i = 0; i < G_N_ELEMENTS(moves); i++) {
        g_autofree char *code = hanoi_puzzle.notation.format_move(position, moves[i]);
        g_assert_cmpstr(code, ==, expected[i]);
    }
}

static void test_whole_towers(void)
{
    static const guint frame_stewart[] = {0, 1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81};
    for (guint disks = 1; disks <= 12; disks++) {
        g_autoptr(Position) on_three = tower(disks, 3);
        g_autoptr(Position) on_four = tower(disks, 4);
        g_autoptr(Answer) split = solve(on_four, "recursive", NULL);
        assert_shortest(on_three, "auto", (1U << disks) - 1);
        assert_shortest(on_four, "auto", frame_stewart[disks]);
        g_assert_cmpuint(answer_length(split), ==, frame_stewart[disks]);
    }
}

static void test_largest_disk_moves_twice(void)
{
    g_autoptr(Position) start = position_of(&hanoi_puzzle, "CCA", "goal=AAC", NULL);
    g_autoptr(Answer) answer = solve(start, "auto", NULL);
    g_assert_cmpuint(answer_length(answer), ==, 5);
    assert_position(answer_position(answer, 1), "CCB");
}

/* The nodes of the search tree down to a depth, without the root. */
static guint64 tree_size(const Position *start, guint depth)
{
    Query query = {&strategy_bfs, {.repeats = REPEATS_NONE, .limits_depth = TRUE, .depth = depth}};
    g_autoptr(Answer) answer = answer_find(start, &query, NULL);
    return answer->result.stats.generated;
}

/* A whole tower has two moves, and every other position three. */
static void test_tree_grows_threefold(void)
{
    g_autoptr(Position) start = tower(3, 3);
    g_assert_cmpuint(tree_size(start, 1), ==, 2);
    for (guint depth = 1; depth < 6; depth++) {
        double level = (double)(tree_size(start, depth) - tree_size(start, depth - 1));
        double next = (double)(tree_size(start, depth + 1) - tree_size(start, depth));
        g_assert_cmpfloat(next / level, >, 2.6);
        g_assert_cmpfloat(next / level, <=, 3);
    }
    g_assert_cmpuint(tree_size(start, 3), <, 27);
    g_assert_cmpuint(tree_size(start, 6), >, (guint64)20 * 27);
}

static void test_example_is_caught_in_a_loop(void)
{
    const Example *example = hanoi_puzzle.examples;
    while (g_strcmp0(example->strategy, "dfs") != 0)
        example++;
    g_autoptr(Position) start = puzzle_load_example(&hanoi_puzzle, example);
    Query query = query_of_example(example, start);
    g_autoptr(Answer) answer = answer_find(start, &query, NULL);

    g_assert_cmpint(answer->result.limit, ==, LIMIT_NODES);
    g_assert_cmpuint(answer->result.loop.length, ==, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/hanoi/classroom", test_classroom);
    g_test_add_func("/hanoi/moves-are-alphabetical", test_moves_are_alphabetical);
    g_test_add_func("/hanoi/whole-towers", test_whole_towers);
    g_test_add_func("/hanoi/largest-disk-moves-twice", test_largest_disk_moves_twice);
    g_test_add_func("/hanoi/tree-grows-threefold", test_tree_grows_threefold);
    g_test_add_func("/hanoi/example-is-caught-in-a-loop", test_example_is_caught_in_a_loop);
    return g_test_run();
}
