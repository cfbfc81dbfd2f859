/* Positions of queens, cards and coins as people write them, and as they miswrite them. */
#include "puzzles/coins/coins.h"
#include "puzzles/langford/langford.h"
#include "puzzles/queens/queens.h"
#include "support/fixtures.h"

static void assert_all_read(const Puzzle *puzzle, const char *const *texts, const char *expected)
{
    for (; *texts != NULL; texts++) {
        g_autoptr(Position) position = position_of(puzzle, *texts, NULL, NULL);
        assert_position(position, expected);
    }
}

static void test_queens(void)
{
    static const char *const texts[] = {
        "2 0 1 3",
        "2013",
        "2,0,1,3",
        "[2, 0, 1, 3]",
        "(2, None, 1, 3)",
        "{2,0,1,3};",
        "2;;1;3",
        "2\t\t1\t3",
        "2-0-1-3",
        "2 _ 1 3",
        "2.13",
        "２　０　１　３",
        "２、０、１、３",
        "2\r\n0\r\n1\r\n3\r\n",
        "2.0,0.0,1.0,3.0",
        "\ufeffMy queens\n\n2 0 1 3 # one to go\n",
        "queens = [2, 0, 1, 3]",
        "rows = [2, 0,\n 1, 3]",
        "size: 4\n2 0 1 3",
        "4\n2 0 1 3\n",
        "4 queens\n2 0 1 3",
        "\"2\",\"0\",\"1\",\"3\"",
        ". Q . .\n. . . .\nQ . . .\n. . Q .\n",
        ".Q../..../Q.../..Q.",
        "4\n.Q..\n....\nQ...\n..Q.",
        "[\".Q..\",\"....\",\"Q...\",\"..Q.\"]",
        "0 1 0 0\n0 0 0 0\n1 0 0 0\n0 0 1 0",
        "[[0,1,0,0],[0,0,0,0],[1,0,0,0],[0,0,1,0]]",
        NULL,
    };
    assert_all_read(&queens_puzzle, texts, "2 0 1 3");
}

static void test_cards(void)
{
    static const char *const texts[] = {"3 0 0 0 3 0",      "300030",      "3\n3 0 0 0 3 0",
                                        "3___3_",           "3,0,0,0,3,0", "３ ０ ０ ０ ３ ０",
                                        "Row\n3 . . . 3 .", NULL};
    assert_all_read(&langford_puzzle, texts, "3 0 0 0 3 0");
}

static void test_coins(void)
{
    assert_all_read(&coins_puzzle,
                    (const char *[]){"4", " ４\n", "????", "? ? ? ?", "？？？？", NULL}, "????");
    assert_all_read(
        &coins_puzzle,
        (const char *[]){"HHL.", "hhl.", "HH\nL.", "H,H,L,.", "Weighed once\nHHL.\n", NULL},
        "HHL.");
}

static void test_faults_are_named(void)
{
    g_autofree char *zeros = g_strnfill(66, '0');
    g_autofree char *endless = g_strnfill(20000, ' ');
    const struct {
        const Puzzle *puzzle;
        const char *text, *settings, *cause;
    } faults[] = {
        {&queens_puzzle, "4 queens, 3 placed\n2 0 1 3", NULL, "“queens” is not"},
        {&queens_puzzle, "", NULL, "no numbers"},
        {&queens_puzzle, "0 5 0 0", NULL, "Row 2 has column 5, but these numbers make a 4×4 board"},
        {&queens_puzzle, "1 -1 0 0", NULL, "“-1” is not a whole number"},
        {&queens_puzzle, "1 2.5 0", NULL, "“2.5” is not a whole number"},
        {&queens_puzzle, "a1 b3", NULL, "“a1” is not a whole number"},
        {&queens_puzzle, "99999999999999999999 1", NULL, "is not a whole number"},
        {&queens_puzzle, ",,3,", NULL, "write 0 for each empty place"},
        {&queens_puzzle, "12", NULL, "with --size"},
        {&langford_puzzle, "7", NULL, "with --size"},
        {&queens_puzzle, "1,2 2,4 3,1 4,3", NULL, "pairs of coordinates"},
        {&queens_puzzle, "[(1, 2), (2, 4)]", NULL, "pairs of coordinates"},
        {&coins_puzzle, "HH..", "coin=4", "rule that secret out"},
        {&queens_puzzle, "2,0,1,", NULL, "write 0 for each empty place"},
        {&queens_puzzle, "5\n2 0 1 3", NULL, "a size of 5, but 4 numbers follow"},
        {&queens_puzzle, "QQ\n..", NULL, "Row 1 has more than one queen"},
        {&queens_puzzle, "Q..\n...", NULL, "must be square"},
        {&queens_puzzle, zeros, NULL, "66 numbers here, and the most is 64"},
        {&queens_puzzle, endless, NULL, "limit of 16 KiB"},
        {&queens_puzzle, "0 0 0 0", "size=8", "of size 4, but --size is 8"},
        {&queens_puzzle, NULL, "size=65", "from 1 to 64"},
        {&queens_puzzle, NULL, "size=0", "from 1 to 64"},
        {&langford_puzzle, "1 0 1", NULL, "even number of slots, not 3"},
        {&langford_puzzle, "4 0 0 0 0 4", NULL, "only the cards 1 to 3"},
        {&langford_puzzle, "1 0 1 0 1 0", NULL, "Slot 5 holds a third 1"},
        {&langford_puzzle, NULL, "size=33", "from 1 to 32"},
        {&coins_puzzle, NULL, "size=41", "from 2 to 40"},
        {&coins_puzzle, NULL, "fake=gold", "heavier|lighter|unknown"},
        {&coins_puzzle, NULL, "coin=13", "only 12 coins"},
        {&coins_puzzle, NULL, "fake=heavier weight=lighter", "does not agree"},
        {&coins_puzzle, "41", NULL, "2 to 40 coins, not 41"},
        {&coins_puzzle, "?", NULL, "2 to 40 coins, not 1"},
        {&coins_puzzle, "??é", NULL, "“é” is not a coin"},
        {&coins_puzzle, "....", NULL, "one must be false"},
        {&coins_puzzle, "??HL", NULL, "both ? and H or L"},
        {&coins_puzzle, "HHL.", "fake=heavier", "do not agree"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(position_of(faults[i].puzzle, faults[i].text, faults[i].settings, &error));
        assert_contains(error->message, faults[i].cause);
    }
}

static void test_conflicts_are_named(void)
{
    const struct {
        const Puzzle *puzzle;
        const char *text, *reason;
    } conflicts[] = {
        {&queens_puzzle, "2 0 0 2", "The queens in rows 1 and 4 share a column."},
        {&queens_puzzle, "0 4 0 2", "The queens in rows 2 and 4 share a diagonal."},
        {&queens_puzzle, "0 4 7 5 2 6 1 3",
         "The last queen has no safe square. If these columns count from 0, add 1 to each: that is a solution."},
        {&langford_puzzle, "3 0 0 3 0 0", "The slots between the two 3s must number 3, not 2."},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(conflicts); i++) {
        g_autoptr(Position) position =
            position_of(conflicts[i].puzzle, conflicts[i].text, NULL, NULL);
        g_autoptr(Diagnosis) diagnosis = diagnosis_new(position);
        g_autoptr(Diagnosis) fixed =
            diagnosis_new(((Remedy *)diagnosis->remedies->pdata[0])->position);
        g_assert_cmpstr(diagnosis->reason, ==, conflicts[i].reason);
        g_assert_null(fixed->reason);
    }
}

static void test_columns_like_a_matrix_read_back(void)
{
    g_autoptr(Position) position =
        position_of(&queens_puzzle, "0 0 1 0 1 0 0 0 0 0 0 1 0 1 0 0", "size=16", NULL);
    g_autofree char *text = queens_puzzle.notation.format(position);
    g_autoptr(Position) read = position_of(&queens_puzzle, text, NULL, NULL);
    g_assert_true(position_equal(read, position));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/text/queens", test_queens);
    g_test_add_func("/text/cards", test_cards);
    g_test_add_func("/text/coins", test_coins);
    g_test_add_func("/text/faults-are-named", test_faults_are_named);
    g_test_add_func("/text/conflicts-are-named", test_conflicts_are_named);
    g_test_add_func("/text/columns-like-a-matrix", test_columns_like_a_matrix_read_back);
    return g_test_run();
}
