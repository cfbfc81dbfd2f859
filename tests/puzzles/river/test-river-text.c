/* River positions as people write them, and moves as the app writes them. */
#include "puzzles/river/river.h"
#include "support/fixtures.h"

#define M (&missionaries_puzzle)
#define C (&couples_puzzle)
#define F (&farmer_puzzle)

static void assert_spellings(const Puzzle *puzzle, const char *plain, const char *const *spellings)
{
    g_autoptr(Position) expected = position_of(puzzle, plain, NULL, NULL);
    assert_position(expected, plain);
    for (; *spellings != NULL; spellings++) {
        g_test_message("%s", *spellings);
        g_autoptr(Position) read = position_of(puzzle, *spellings, NULL, NULL);
        g_assert_true(position_equal(read, expected));
    }
}

#define SPELLINGS(...) ((const char *const[]){__VA_ARGS__, NULL})

static void test_counts(void)
{
    assert_spellings(
        M, "3,2,1",
        SPELLINGS("(3, 2, 1)", "<3,2,1>", "[3 2 1];", "321", "32L", "3-2-1", "3/2/1",
                  "（３、２、１）", "3\t2\t1", "3.0;2.0;1.0", "3,2,left", "3,2,True", "3 2 boat",
                  "3M 2C boat", "2c 3m L", "M=3, C=2, B=1", "MMMCCB",
                  "3 missionaries and 2 cannibals, boat left", "宣教師3人と人食い人種2人、舟",
                  "\ufeff# week 2\r\n\r\n3,2,1 // start\r\n", "m,c,boat\n3,2,1",
                  "Missionaries and Cannibals\n3,2,1", "Homework for week 2\n3\n2\n1"));
    assert_spellings(M, "2,2,0", SPELLINGS("2,2,R", "2 2 boat right", "MMCC", "2M 2C", "2、2、右"));
    assert_spellings(M, "0,0,0", SPELLINGS("000", "nobody", "-"));
}

static void test_names(void)
{
    assert_spellings(C, "H1 W1 H2 boat",
                     SPELLINGS("{h1, w1, h2, Boat}", "H1W1H2B", "boat H2 W1 H1",
                               "Ｈ１、Ｗ１、Ｈ２、舟", "husband 1, wife 1 and husband 2, L",
                               "夫1 妻1 夫2 ボート", "H1 W1 H2 boat=1", "H1 W1 H2 boat | W2",
                               "H1\r\nW1\r\nH2\r\nboat\r\n"));
    assert_spellings(C, "W1", SPELLINGS("w1 R", "W1, boat: right", "W1 | H1 H2 W2 boat"));
    assert_spellings(C, "", SPELLINGS("nobody", "-", "{}", "なし", " \n"));
    assert_spellings(F, "farmer wolf goat",
                     SPELLINGS("FWG", "f, w, g", "['Goat', 'Wolf', 'Farmer']", "農夫、狼、ヤギ、舟",
                               "農夫とオオカミと山羊", "ﾔｷﾞ 農夫 狼",
                               "the farmer, the wolf and the goat", "farmer wolf goat boat",
                               "FWG|C", "Wolf, Goat and Cabbage\nF W G"));
    assert_spellings(F, "", SPELLINGS("nobody", "-", "| farmer wolf goat キャベツ", "boat right"));
}

static void test_faults_are_named(void)
{
    static const struct {
        const Puzzle *puzzle;
        const char *text, *settings, *message;
    } rows[] = {
        {M, "", NULL, "Give three values"},
        {M, "missionaries, cannibals, boat", NULL, "Give three values"},
        {M, "3,3", NULL, "Give three values"},
        {M, "3,3,1,1", NULL, "Give three values"},
        {M, "3,3,1\n2,2,0", NULL, "Give three values"},
        {M, "3M 2M 1", NULL, "Give three values"},
        {M, "MMC B | MCC", NULL, "Give three values"},
        {M, "3,3,2", NULL,
         "The boat is 1 or L on the start bank, and 0 or R on the far bank, not “2”"},
        {M, "L,3,3", NULL, "“L” is not a number of people"},
        {M, "-1,3,1", NULL, "“-1” is not a count"},
        {M, "3.5,1", NULL, "“3.5” is not a count"},
        {M, "3,x,1", NULL, "“x” is not a count"},
        {M, "21,3,1", NULL, "at most 20"},
        {M, "4294967299,3,1", NULL, "at most 20"},
        {M, "4,4,1", "cannibals=3", "--cannibals is 3, but the position needs at least 4"},
        {M, NULL, "boat=7", "--boat takes a whole number from 1 to 6"},
        {C, "H1 W1 H1", NULL, "“H1” appears twice"},
        {C, "H1 W", NULL, "“W” needs the number of a couple"},
        {C, "H7", NULL, "from 1 to 6, not 7"},
        {C, "H0", NULL, "from 1 to 6, not 0"},
        {C, "H1 X2", NULL, "“X” is not a person"},
        {C, "H1 boat left R", NULL, "both banks"},
        {C, "H1 W1 | H2", NULL, "neither bank"},
        {C, "H3 W3", "couples=2", "--couples is 2, but the position needs at least 3"},
        {C, NULL, "rowers=women", "--rowers takes men|anyone"},
        {F, "famer\nwolf\ngoat", NULL, "“famer” is not farmer, wolf, goat or cabbage"},
        {F, "農夫 キツネ", NULL, "“キツネ” is not"},
        {F, "1,1,0,0", NULL, "“1” is not"},
        {F, "goat goat", NULL, "“goat” appears twice"},
        {F, "wolf boat", NULL, "same bank as the farmer"},
        {F, "farmer/wolf", NULL, "neither bank"},
        {F, "f/w/g/c", NULL, "Only one | or /"},
        {F, "あああああああああああああああああああああああああ", NULL, "あ…”"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(GError) error = NULL;
        g_test_message("%s", rows[i].message);
        g_assert_null(position_of(rows[i].puzzle, rows[i].text, rows[i].settings, &error));
        assert_contains(error->message, rows[i].message);
    }
}

static void assert_options(const Position *position, const char *expected)
{
    g_autoptr(GString) values = g_string_new(NULL);
    for (const PuzzleOption *option = position_puzzle(position)->options; option->id; option++) {
        g_autofree char *value = option->get(position);
        g_string_append_printf(values, values->len > 0 ? " %s" : "%s", value);
    }
    g_assert_cmpstr(values->str, ==, expected);
}

static void test_text_implies_sizes(void)
{
    static const struct {
        const Puzzle *puzzle;
        const char *text, *settings, *options;
    } rows[] = {
        {M, "4,4,1", NULL, "4 4 2"},
        {M, "2,2,0", NULL, "3 3 2"},
        {M, "5,2,1", "boat=3", "5 2 3"},
        {M, "4,2,0", NULL, "4 4 2"},
        {M, "4,4,1", "missionaries=6", "6 4 2"},
        {C, "H3", NULL, "3 2 men"},
        {C, "H1 W1 boat", NULL, "2 2 men"},
        {C, "H1 W1 boat |", NULL, "1 2 men"},
        {C, "H1 W1", "couples=5 rowers=Anyone", "5 2 anyone"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(Position) read =
            position_of(rows[i].puzzle, rows[i].text, rows[i].settings, NULL);
        assert_options(read, rows[i].options);
    }
}

static void test_reading_keeps_the_options(void)
{
    g_autoptr(Position) five = position_of(M, "5,5,1", "boat=3", NULL);
    g_autoptr(Position) within = M->notation.read(five, "3,3,1", NULL);
    g_autoptr(Position) beyond = M->notation.read(five, "6,6,1", NULL);
    g_autoptr(Position) three = position_of(C, NULL, "couples=3 boat=4 rowers=anyone", NULL);
    g_autoptr(Position) four = C->notation.read(three, "W4", NULL);
    assert_options(within, "5 5 3");
    assert_options(beyond, "6 6 3");
    assert_options(four, "4 4 anyone");
}

static void test_moves_in_words(void)
{
    static const struct {
        const Puzzle *puzzle;
        const char *text, *settings, *code, *words;
    } rows[] = {
        {M, "2,1,1", "missionaries=2 cannibals=1 boat=3", "MMC>",
         "2 missionaries and 1 cannibal cross"},
        {M, "3,1,0", NULL, "C<", "1 cannibal returns"},
        {C, "H2 W2 boat", NULL, "H2W2>", "Husband 2 and wife 2 cross"},
        {C, NULL, "couples=3 boat=6", "H1W1H2W2H3W3>", "Couples 1, 2 and 3 cross"},
        {F, "wolf cabbage", NULL, "F<", "The farmer returns alone"},
        {F, NULL, "boat=4", "FWGC>", "The farmer takes the wolf, the goat and the cabbage across"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(Position) start =
            position_of(rows[i].puzzle, rows[i].text, rows[i].settings, NULL);
        g_autoptr(Answer) answer = solve(start, "bfs", NULL);
        g_autofree char *code = rows[i].puzzle->notation.format_move(start, answer_move(answer, 0));
        g_autofree char *words = rows[i].puzzle->describe_move(start, answer_move(answer, 0));
        g_assert_cmpstr(code, ==, rows[i].code);
        g_assert_cmpstr(words, ==, rows[i].words);
    }
}

static void test_board_in_ascii(void)
{
    g_autoptr(Position) position = position_of(M, "3,1,0", NULL, NULL);
    g_autofree char *board = M->notation.format_board(position);
    g_assert_cmpstr(board, ==, "MMM C.. |~~~~~~\\__/| ... .CC\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/river/text/counts", test_counts);
    g_test_add_func("/river/text/names", test_names);
    g_test_add_func("/river/text/faults-are-named", test_faults_are_named);
    g_test_add_func("/river/text/implies-sizes", test_text_implies_sizes);
    g_test_add_func("/river/text/reading-keeps-the-options", test_reading_keeps_the_options);
    g_test_add_func("/river/text/moves-in-words", test_moves_in_words);
    g_test_add_func("/river/text/board-in-ascii", test_board_in_ascii);
    return g_test_run();
}
