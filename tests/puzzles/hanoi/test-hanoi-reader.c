/* The Tower of Hanoi's positions, as people write them. */
#include "puzzles/hanoi/hanoi.h"
#include "support/fixtures.h"

static void assert_reads(const char *text, const char *expected)
{
    g_test_message("%s", text);
    g_autoptr(Position) position = position_of(&hanoi_puzzle, text, NULL, NULL);
    assert_position(position, expected);
}

static void test_letters(void)
{
    static const char *const forms[] = {
        "AACB",
        "aacb",
        "ＡＡＣＢ",
        "ａ、ａ、ｃ、ｂ",
        " A A C B ",
        "A,A,C,B",
        "A;A;C;B;",
        "A\tA\tC\tB",
        "A-A-C-B",
        "AA C B",
        "\"AACB\"",
        "“AACB”",
        "「AACB」",
        "['A', 'A', 'C', 'B']",
        "(A, A, C, B)",
        "A\r\nA\r\nC\r\nB\r\n",
        "\uFEFFAACB\r\n",
        "# 4 disks, all bad\nAACB # a start",
        "// a start\nAACB // 4 disks",
        "Tower of Hanoi, week 3\n\nAACB\n",
        "ハノイの塔\nAACB",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(forms); i++)
        assert_reads(forms[i], "AACB");
}

static void test_stacks(void)
{
    static const char *const forms[] = {
        "[[2,1],[4],[3]]",
        "[[1,2],[4],[3]]",
        "[[2.0, 1.0], [4.0], [3.0]]",
        "((2, 1), (4,), (3,))",
        "{{2,1},{4},{3}};",
        "[2 1] [4] [3]",
        "［［２，１］，［４］，［３］］",
        "[\n  [2, 1],\n  [4],\n  [3]\n]",
        "2 1 | 4 | 3",
        "21/4/3",
        "A: 2 1\nB: 4\nC: 3\n",
        "c=3 b=4 a=2,1",
        "Peg A: 2 1\nPeg B: 4\nPeg C: 3",
        "{\"A\": [2, 1], \"B\": [4], \"C\": [3]}",
        "Start\nA: 2 1\nB: 4\nC: 3",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(forms); i++)
        assert_reads(forms[i], "AACB");
    assert_reads("[[3,2,1],[],[]]", "AAA");
    assert_reads("321//", "AAA");
    assert_reads("//321", "CCC");
    assert_reads("B: 3 2 1", "BBB");
    assert_reads("[[12],[11,10,9,8,7,6,5,4,3,2],[],[1]]", "DBBBBBBBBBBA");
}

static void test_faults(void)
{
    static const char *const faults[][2] = {
        {"", "no disks"},
        {"# AAA", "no disks"},
        {"AXA", "“X” is not a peg"},
        {"AAE", "“E” is not a peg"},
        {"X\nA\nA", "“X” is not a peg"},
        {"AAA -> CCC", "“>” is not a peg"},
        {"hello", "“hello” is not a peg"},
        {"あ", "“あ” is not a peg"},
        {"Goal: CCC\nAAA", "a goal here, but no start"},
        {"pegs: 5\nAAA", "“5” is not a whole number from 3 to 4"},
        {"AAAAAAAAAAAAA", "13 disks"},
        {"AAA CCC", "2 positions"},
        {"AAA\nAB\nCCC", "3 positions"},
        {"111", "could mean pegs or disks"},
        {"[3, 2, 1]", "could mean pegs or disks"},
        {"3\nAAA", "mixed"},
        {"AA1", "mixed"},
        {"A: 1 A: 2", "mixed"},
        {"[[2,1],[]]", "2 stacks"},
        {"1/2/3/4/5", "5 stacks"},
        {"[[2],1,[],[]]", "outside"},
        {"[[3,1],[],[]]", "Disk 2 is missing"},
        {"[[2,1],[2],[]]", "Disk 2 is listed twice"},
        {"[[2,1,0],[],[]]", "no disk 0"},
        {"[[13,1],[],[]]", "no disk 13"},
        {"[[99999999999999999999999],[],[]]", "no disk 9999"},
        {"[[3,1,2],[],[]]", "Disk 2 cannot lie on disk 1"},
        {"[[3,1],[2,4],[]]", "Disk 4 cannot lie on disk 2"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autoptr(GError) error = NULL;
        g_test_message("%s", faults[i][0]);
        g_assert_null(position_of(&hanoi_puzzle, faults[i][0], NULL, &error));
        assert_contains(error->message, faults[i][1]);
    }
}

static void test_long_text(void)
{
    g_autofree char *text = g_strnfill(20000, '#');
    g_autoptr(GError) error = NULL;
    g_assert_null(position_of(&hanoi_puzzle, text, NULL, &error));
    assert_contains(error->message, "limit of 16 KiB");
}

static void test_boards_read_back(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(64);
    for (guint round = 0; round < 240; round++) {
        g_autofree char *size = g_strdup_printf("disks=%u pegs=%u", 1 + round / 20, 3 + round % 2);
        g_autoptr(Position) usual = position_of(&hanoi_puzzle, NULL, size, NULL);
        g_autoptr(Position) position = hanoi_puzzle.shuffle(usual, random);
        g_autofree char *board = hanoi_puzzle.notation.format_board(position);
        g_autoptr(Position) read = position_of(&hanoi_puzzle, board, NULL, NULL);
        g_assert_true(position_equal(read, position));
    }
}

static void test_any_text_reads_or_is_refused(void)
{
    static const char *const pieces[] = {"A",  "b", "D", "1", "2", "3", "10", "0", "[",  "]",
                                         "[]", ",", "/", "|", ":", " ", "\n", "#", "塔", "x"};
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (guint round = 0; round < 20000; round++) {
        g_autoptr(GString) text = g_string_new(NULL);
        g_autoptr(GError) error = NULL;
        for (guint i = 0; i < round % 12; i++)
            g_string_append(text, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
        g_autoptr(Position) position = position_of(&hanoi_puzzle, text->str, NULL, &error);
        g_assert_true((position == NULL) != (error == NULL));
        g_assert_true(error == NULL || g_utf8_validate(error->message, -1, NULL));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/hanoi/reader/letters", test_letters);
    g_test_add_func("/hanoi/reader/stacks", test_stacks);
    g_test_add_func("/hanoi/reader/faults", test_faults);
    g_test_add_func("/hanoi/reader/long-text", test_long_text);
    g_test_add_func("/hanoi/reader/boards-read-back", test_boards_read_back);
    g_test_add_func("/hanoi/reader/any-text-reads-or-is-refused",
                    test_any_text_reads_or_is_refused);
    return g_test_run();
}
