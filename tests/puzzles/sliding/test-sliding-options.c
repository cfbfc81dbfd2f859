/* Goals, sizes, and what is offered for an unsolvable position. */
#include "puzzles/sliding/sliding.h"
#include "support/fixtures.h"

static const PuzzleOption *const size = &sliding_options[0];
static const PuzzleOption *const goal = &sliding_options[1];

static void assert_goal(const Position *position, const char *value, const char *tiles)
{
    g_autofree char *named = goal->get(position);
    g_autoptr(Position) solved = sliding_puzzle.path.goal(position);
    g_assert_cmpstr(named, ==, value);
    assert_position(solved, tiles);
}

static void test_size_keeps_the_kind_of_goal(void)
{
    static const char *const rows[][4] = {
        {"snail", "4x4", "snail", "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7"},
        {"123804765", "4x2", "snail", "1 2 3 4/0 7 6 5"},
        {"blank-first", "2×3", "blank-first", "0 1/2 3/4 5"},
        {"blank-last", "2", "blank-last", "1 2/3 0"},
        {"876543210", "3x2", "blank-last", "1 2 3/4 5 0"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(Position) before = sliding(CLASSROOM, rows[i][0]);
        g_autoptr(Position) after = size->set(before, rows[i][1], NULL);
        g_autoptr(Diagnosis) diagnosis = diagnosis_new(after);
        assert_goal(after, rows[i][2], rows[i][3]);
        g_assert_cmpint(diagnosis->verdict, ==, VERDICT_SOLVABLE);
        g_assert_false(position_is_goal(after));
    }
}

static void test_pasting_keeps_the_goal(void)
{
    g_autoptr(Position) custom = sliding(CLASSROOM, "876543210");
    g_autoptr(Position) snail = sliding(CLASSROOM, "snail");
    g_autoptr(Position) same_size = sliding_puzzle.notation.read(custom, "413726580", NULL);
    g_autoptr(Position) smaller = sliding_puzzle.notation.read(snail, "450/123", NULL);
    assert_goal(same_size, "8 7 6/5 4 3/2 1 0", "8 7 6/5 4 3/2 1 0");
    assert_goal(smaller, "snail", "1 2 3/0 5 4");
}

static void test_usual_positions(void)
{
    g_autoptr(Position) opening = sliding(NULL, NULL);
    g_autoptr(Position) five = sliding_of_size(3, 2, NULL);
    g_autoptr(Position) shaped_by_goal = sliding("450123", "1 2/3 4/5 0");
    assert_position(opening, CLASSROOM);
    assert_goal(opening, "blank-first", "0 1 2/3 4 5/6 7 8");
    assert_position(five, "4 5 0/1 2 3");
    assert_position(shaped_by_goal, "4 5/0 1/2 3");
}

static void test_bad_options(void)
{
    static const char *const rows[][3] = {
        {"11x2", NULL, "2×2 to 10×10"},
        {"big", NULL, "“big” is not a size"},
        {NULL, "spiral", "“spiral” is not a goal"},
        {NULL, "123456788", "In the goal: 8 appears twice; the blank (0) is missing"},
        {NULL, "1 2/3 0", "In the goal: These tiles make a 2×2 board, but the size is 3×3"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(GError) error = NULL;
        const Setting settings[] = {{"size", rows[i][0]}, {"goal", rows[i][1]}, {0}};
        g_assert_null(sliding_puzzle.create(CLASSROOM, settings, &error));
        assert_contains(error->message, rows[i][2]);
    }
}

static void test_remedies(void)
{
    g_autoptr(Position) start = sliding("812043765", "blank-last");
    g_autoptr(Diagnosis) diagnosis = diagnosis_new(start);
    assert_contains(diagnosis->reason, "11 pairs of tiles are reversed");
    assert_contains(diagnosis->reason, "The snail goal is within reach.");
    g_assert_cmpuint(diagnosis->remedies->len, ==, 2);

    for (guint i = 0; i < 2; i++) {
        const Remedy *remedy = diagnosis->remedies->pdata[i];
        g_autoptr(Answer) answer = solve(remedy->position, "astar", NULL);
        g_assert_true(answer_is_solved(answer));
    }
}

static void test_14_15_swap(void)
{
    g_autoptr(Position) start = sliding("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0", NULL);
    g_autoptr(Diagnosis) diagnosis = diagnosis_new(start);
    const Remedy *swap = diagnosis->remedies->pdata[0];
    assert_contains(diagnosis->reason, "(1) plus rows from the gap to its place (0)");
    g_assert_cmpstr(swap->label, ==, "Swap 14 and 15");
    g_assert_true(position_is_goal(swap->position));
}

static void test_no_goal_within_reach(void)
{
    /* On this size the three standard goals all lie in the same half. */
    g_autoptr(Position) start = sliding("2 1 3 4 5/6 7 8 9 0", NULL);
    g_autoptr(Diagnosis) diagnosis = diagnosis_new(start);
    g_assert_cmpint(diagnosis->verdict, ==, VERDICT_UNSOLVABLE);
    g_assert_cmpuint(diagnosis->remedies->len, ==, 1);
}

static guint count_remedies(const Position *position)
{
    g_autoptr(Diagnosis) diagnosis = diagnosis_new(position);
    return diagnosis->verdict == VERDICT_SOLVABLE ? diagnosis->remedies->len : 0;
}

static void test_nearer_goal(void)
{
    g_autoptr(Position) near = sliding("1 2 3/4 5 6/7 0 8", "blank-first");
    g_autoptr(Diagnosis) diagnosis = diagnosis_new(near);
    g_assert_cmpuint(count_remedies(near), ==, 1);
    g_autofree char *name =
        sliding_puzzle.path.describe_goal(((Remedy *)diagnosis->remedies->pdata[0])->position);
    g_assert_cmpstr(name, ==, "Goal: blank last");
    g_assert_null(diagnosis->reason);

    g_autoptr(GRand) random = g_rand_new_with_seed(15);
    for (const Example *example = sliding_puzzle.examples; example->name != NULL; example++) {
        g_autoptr(Position) position = puzzle_load_example(&sliding_puzzle, example);
        guint offers = 0;
        g_assert_cmpuint(count_remedies(position), ==, 0);
        for (guint round = 0; round < 1000; round++) {
            g_autoptr(Position) shuffled = sliding_puzzle.shuffle(position, random);
            offers += count_remedies(shuffled);
        }
        g_assert_cmpuint(offers, <, 15);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/options/size-keeps-the-kind-of-goal", test_size_keeps_the_kind_of_goal);
    g_test_add_func("/options/pasting-keeps-the-goal", test_pasting_keeps_the_goal);
    g_test_add_func("/options/usual-positions", test_usual_positions);
    g_test_add_func("/options/bad", test_bad_options);
    g_test_add_func("/diagnosis/remedies", test_remedies);
    g_test_add_func("/diagnosis/14-15-swap", test_14_15_swap);
    g_test_add_func("/diagnosis/no-goal-within-reach", test_no_goal_within_reach);
    g_test_add_func("/diagnosis/nearer-goal", test_nearer_goal);
    return g_test_run();
}
