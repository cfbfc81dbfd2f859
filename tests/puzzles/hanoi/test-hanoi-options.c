/* How the Tower of Hanoi's text and options combine. Outcomes read "start goal pegs". */
#include "puzzles/hanoi/hanoi.h"
#include "support/fixtures.h"

static const PuzzleOption *option_named(const char *id)
{
    const PuzzleOption *option = hanoi_puzzle.options;
    while (!g_str_equal(option->id, id))
        option++;
    return option;
}

static void assert_outcome(Position *taken, const char *expected)
{
    g_autoptr(Position) position = taken;
    g_assert_nonnull(position);
    g_autoptr(Position) end = hanoi_puzzle.path.goal(position);
    g_autofree char *start = hanoi_puzzle.notation.format(position);
    g_autofree char *goal = hanoi_puzzle.notation.format(end);
    g_autofree char *pegs = option_named("pegs")->get(position);
    g_autofree char *outcome = g_strjoin(" ", start, goal, pegs, NULL);
    g_assert_cmpstr(outcome, ==, expected);
}

static void test_create(void)
{
    static const char *const cases[][3] = {
        {NULL, NULL, "AAA CCC 3"},
        {NULL, "disks=5", "AAAAA CCCCC 3"},
        {NULL, "pegs=4", "AAA DDD 4"},
        {NULL, "goal=bbbb", "AAAA BBBB 3"},
        {NULL, "goal=AD", "AA AD 4"},
        {"B", NULL, "B C 3"},
        {"ABD", NULL, "ABD DDD 4"},
        {"ABD", "goal=CCC", "ABD CCC 4"},
        {"ABC", "goal=DDD", "ABC DDD 4"},
        {"ABC", "disks=3 pegs=4 goal=last-peg", "ABC DDD 4"},
        {"[[2,1],[],[],[]]", NULL, "AA DD 4"},
        {"AA", "goal=[[],[2,1],[],[]]", "AA BB 4"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_outcome(position_of(&hanoi_puzzle, cases[i][0], cases[i][1], NULL), cases[i][2]);
}

static void test_contradictions(void)
{
    static const char *const cases[][3] = {
        {NULL, "disks=0", "from 1 to 12"},
        {NULL, "disks=13", "from 1 to 12"},
        {NULL, "pegs=5", "3|4"},
        {"AAA", "disks=4", "3 disks here, but the puzzle has 4"},
        {"AAD", "pegs=3", "Peg D"},
        {"321//", "pegs=4", "3 stacks here, but the puzzle has 4 pegs"},
        {"AAA", "goal=CC", "In the goal: There are 2 disks here, but the puzzle has 3"},
        {"AAA", "pegs=3 goal=DDD", "In the goal: Peg D"},
        {"321//", "goal=DDD", "In the goal: Peg D"},
        {"AAD", "goal=//321", "In the goal: There are 3 stacks"},
        {NULL, "goal=CCX", "In the goal: “X”"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(position_of(&hanoi_puzzle, cases[i][0], cases[i][1], &error));
        assert_contains(error->message, cases[i][2]);
    }
}

static void test_pasting_keeps_the_goal(void)
{
    static const char *const cases[][3] = {
        {"goal=BCA", "CCB", "CCB BCA 3"},    {"goal=CCC", "AAD", "AAD CCC 4"},
        {"goal=CCC", "AAAD", "AAAD DDDD 4"}, {"goal=BBB", "AAAAA", "AAAAA BBBBB 3"},
        {"pegs=4", "AB", "AB DD 4"},         {"pegs=4", "321//", "AAA CCC 3"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Position) current = position_of(&hanoi_puzzle, NULL, cases[i][0], NULL);
        assert_outcome(hanoi_puzzle.notation.read(current, cases[i][1], NULL), cases[i][2]);
    }
}

static void test_changes_keep_the_kind_of_goal(void)
{
    static const char *const cases[][5] = {
        {"AAA", NULL, "disks", "5", "AAAAA CCCCC 3"},
        {"AAA", NULL, "pegs", "4", "AAA DDD 4"},
        {"AAA", "goal=BBB", "pegs", "4", "AAA BBB 4"},
        {"AAA", "goal=BBB", "disks", "1", "A B 3"},
        {"ABC", "goal=CAB", "disks", "4", "ABCC CABB 3"},
        {"ADB", NULL, "pegs", "3", "ACB CCC 3"},
        {"AAA", NULL, "goal", "b c a", "AAA BCA 3"},
        {"AAD", "goal=BBB", "goal", "last-peg", "AAD DDD 4"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Position) current = position_of(&hanoi_puzzle, cases[i][0], cases[i][1], NULL);
        assert_outcome(option_named(cases[i][2])->set(current, cases[i][3], NULL), cases[i][4]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/hanoi/options/create", test_create);
    g_test_add_func("/hanoi/options/contradictions", test_contradictions);
    g_test_add_func("/hanoi/options/pasting-keeps-the-goal", test_pasting_keeps_the_goal);
    g_test_add_func("/hanoi/options/changes-keep-the-kind-of-goal",
                    test_changes_keep_the_kind_of_goal);
    return g_test_run();
}
