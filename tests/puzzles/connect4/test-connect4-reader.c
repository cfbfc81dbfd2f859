#include "puzzle/stray-text.h"
#include "puzzles/connect4/connect4.h"
#include "puzzles/connect4/rules.h"
#include "support/fixtures.h"

#define TOP ".......\n.......\n.......\n"

static Position *connect4(const char *text)
{
    return position_of(&connect4_puzzle, text, NULL, NULL);
}

static void assert_all_read(const char *const *texts, const char *moves)
{
    for (; *texts != NULL; texts++) {
        g_test_message("%s", *texts);
        g_autoptr(Position) position = connect4(*texts);
        assert_position(position, moves);
    }
}

static void test_move_lists(void)
{
    assert_all_read((const char *[]){"4453",
                                     "4 4 5 3",
                                     "44 53",
                                     "[4,4,5,3]",
                                     "(4, 4, 5, 3)",
                                     "moves = ['4', '4', '5', '3'];",
                                     "\"4453\"",
                                     "moves = '4 4 5 3'",
                                     "4-4-5-3",
                                     "4 -> 4 -> 5 -> 3",
                                     "4\n4\n5\n3\n",
                                     "4.0\t4.0\t5.0\t3.0",
                                     "4,4,5,3,,,",
                                     "４、４、５、３。",
                                     "\xef\xbb\xbf４４５３\r\n",
                                     "1. 4 4 2. 5 3",
                                     "1) 4\n2) 4\n3) 5\n4) 3",
                                     "1.d1 d2 2.e1 c1",
                                     "ddec",
                                     "D D E C",
                                     "https://example.org/en/?pos=4453",
                                     "example.org?lang=ja&pos=4453#top",
                                     "# from https://example.org/?pos=77\n4453 // even",
                                     "Game 2\n\nMoves: 4453",
                                     "Board\n4453",
                                     NULL},
                    "4453");
}

static void test_empty_board(void)
{
    assert_all_read((const char *[]){"", " - \n", "[]", "# nothing yet",
                                     "https://example.org/?pos=", (TOP TOP), NULL},
                    "");
}

static void test_score_is_no_move(void)
{
    for (const char *const *line =
             (const char *[]){"251 4", "251 12", "251,4", "251\t4\r", "251 -3", "251 +21", NULL};
         *line != NULL; line++) {
        g_autofree char *trimmed = connect4_puzzle.notation.trim_listed(*line);
        g_assert_cmpstr(trimmed, ==, "251");
    }
    assert_all_read((const char *[]){"251 0", "251 -3", "251 +2", "251 18", NULL}, "251");
    assert_all_read((const char *[]){"1211212 0", NULL}, "1211212");
    assert_all_read((const char *[]){"4 4", "44 -1", "44 0", NULL}, "44");
}

static void assert_same_discs(const char *picture, const Position *wanted)
{
    g_autoptr(Position) read = connect4(picture);
    g_autofree char *moves = connect4_puzzle.notation.format(read);
    g_autoptr(Position) replayed = connect4(moves);
    Rack expected = rack_of(wanted), got = rack_of(replayed);

    g_assert_true(position_equal(read, replayed));
    g_assert_cmpmem(got.discs, sizeof got.discs, expected.discs, sizeof expected.discs);
}

static void test_pictures(void)
{
    static const char *const pictures[] = {
        (TOP ".......\n...Y...\n..YRR.."),
        ",,,Y,,,,\n,,Y,R,R,,,",
        "My game\n...o...\n..oxx..\nabcdefg",
        "...O.../..OXX..",
        "000000000000000000000000000000020000021100",
        "[[0,0,0,0,0,0,0],[0,0,0,0,0,0,0],[0,0,0,0,0,0,0],\n[0,0,0,0,0,0,0],[0,0,0,2,0,0,0],[0,0,2,1,1,0,0]]",
        ",,,,,,\r\n,,,Y,,,\r\n,,Y,R,R,,\r\n",
        " 1 2 3 4 5 6 7\n| | | | | | | |\n| | | |O| | | |\n| | |O|X|X| | |\n+-------------+",
        "．．．Ｙ．．．\n．．ＹＲＲ．．",
    };
    g_autoptr(Position) wanted = connect4("4453");
    for (guint i = 0; i < G_N_ELEMENTS(pictures); i++) {
        g_test_message("%s", pictures[i]);
        assert_same_discs(pictures[i], wanted);
    }
}

static void test_own_pictures_read_back(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (guint game = 0; game < 100; game++) {
        Rack rack = {0};
        guint discs = (guint)g_rand_int_range(random, 1, FOUR_CELLS + 1);
        while (rack_moves(&rack) < discs &&
               (four_won_cells(rack.discs[0]) | four_won_cells(rack.discs[1])) == 0) {
            guint column = (guint)g_rand_int_range(random, 0, FOUR_COLUMNS);
            if (rack_height(&rack, column) < FOUR_ROWS)
                rack_drop(&rack, column);
        }
        g_autoptr(Position) position = rack_position_new(&rack);
        g_autofree char *picture = connect4_puzzle.notation.format_board(position);
        assert_same_discs(picture, position);
    }
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"14444444", "Move 8 is in column 4, which is already full"},
        {"12121212", "Move 8 comes after the game was won at move 7"},
        {"448", "Move 3 is in column 8"},
        {"3 3 0 2", "Move 3 is in column 0, but columns count from 1"},
        {"3 0", "count from 1"},
        {"4 4 h", "“h” at move 3"},
        {"4 -4 5", "“-4” at move 2"},
        {"hello", "“hello”"},
        {"d1 d3", "Move 2 names row 3, but its disc lands in row 2"},
        {"1. 4 4 3. 5 3", "numbering goes wrong at move 3"},
        {"4,4,,3", "empty cell"},
        {"#DIV/0!,4,5,3", "error value"},
        {"...Z...\n..YRR..", "Row 1 of the picture has marks"},
        {"44 5", "may be a score"},
        {"4453 4", "may be a score"},
        {"4453 2\n4455 -1", "--batch"},
        {"Moves: 4453\nScore: 2", "several positions"},
        {"..RR...", "2 for Red and 0 for Yellow"},
        {"...Y...", "0 for Red and 1 for Yellow"},
        {"..Y....\n...R...", "column 3 floats"},
        {"...R...\n...Y...", "No order of moves"},
        {"YYY....\nRRRR..Y", "gone on after four in a line"},
        {"YYRY...\nRRRR..Y", "without going on after four in a line"},
        {TOP TOP "...R...", "7 rows"},
        {".......\n...R..", "Row 2"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_test_message("%s", cases[i][0]);
        g_assert_null(position_of(&connect4_puzzle, cases[i][0], NULL, &error));
        assert_contains(error->message, cases[i][1]);
    }
}

static void test_long_text_is_refused(void)
{
    g_autofree char *text = g_strnfill(1000000, '4');
    g_autoptr(GError) error = NULL;
    g_assert_null(position_of(&connect4_puzzle, text, NULL, &error));
    assert_contains(error->message, "limit");
}

static void test_arrays(void)
{
    static const char *const arrays[] = {
        "board = np.array([[0., 0., 0., -1., 0., 0., 0.],\n[0., 0., -1., 1., 1., 0., 0.]])",
        "Game 2\n[0 0 0 2 0 0 0]\n[0 0 2 1 1 0 0]",
        "{\"board\": [\"   O   \", \"  OXX  \"]}",
        "[['', '', '', 'yellow', '', '', ''], [' ', null, 'Y', 'red', 'R', '', '']]",
        "[0,0,0,0,0,0,0, 0,0,0,2,0,0,0, 0,0,2,1,1,0,0]",
    };
    g_autoptr(Position) wanted = connect4("4453");
    g_autoptr(Position) with_signs = connect4(arrays[0]);
    for (guint i = 0; i < G_N_ELEMENTS(arrays); i++)
        assert_same_discs(arrays[i], wanted);
    assert_contains(with_signs->report->summary, "1 is Red and -1 is Yellow");
}

static void test_titles(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Position) titled = connect4("Connect 4 # of 9\n\nGame 2\n4453");
    g_autoptr(Position) wanted = connect4("4453");
    g_assert_true(position_equal(titled, wanted));
    g_assert_cmpuint(titled->report->warnings->len, ==, 2);

    g_assert_null(position_of(&connect4_puzzle, "Opening move 4\n4453", NULL, &error));
    assert_contains(error->message, "“Opening move 4” could change the answer");

    g_autoptr(Position) both_sides = connect4("Red vs Yellow\n4453");
    g_assert_true(position_equal(both_sides, wanted));
    g_clear_error(&error);
    g_assert_null(position_of(&connect4_puzzle, "Puzzle\nYellow to move\n4453", NULL, &error));
    assert_contains(error->message, "“Yellow to move” in the title may say who moves");
}

/* A number or a word that is added at the end of a line, or as a line of its own, must be refused,
 * warned of, or used as one more move. */
static void test_strays_are_noticed(void)
{
    static const char *const texts[] = {
        "4453",           "moves = [4, 4,\n5, 3]",
        "1. 4 4\n2. 5 3", "...Y...\n..YRR..",
        "4 4 5 3",        "[[0,0,0,2,0,0,0],\n[0,0,2,1,1,0,0]]",
    };
    g_autoptr(GRand) random = g_rand_new_with_seed(15);
    for (guint trial = 0; trial < 2000; trial++) {
        const char *text = texts[trial % G_N_ELEMENTS(texts)];
        g_autofree char *changed = with_stray(text, random);
        g_autoptr(GError) error = NULL;
        g_autoptr(Position) before = position_of(&connect4_puzzle, text, NULL, NULL);
        g_autoptr(Position) after = position_of(&connect4_puzzle, changed, NULL, &error);
        if (after != NULL && after->report->warnings->len == 0 && position_equal(after, before))
            g_error("This was read with no warning:\n%s", changed);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/connect4/reader/move-lists", test_move_lists);
    g_test_add_func("/connect4/reader/empty-board", test_empty_board);
    g_test_add_func("/connect4/reader/score-is-no-move", test_score_is_no_move);
    g_test_add_func("/connect4/reader/pictures", test_pictures);
    g_test_add_func("/connect4/reader/own-pictures-read-back", test_own_pictures_read_back);
    g_test_add_func("/connect4/reader/refusals", test_refusals);
    g_test_add_func("/connect4/reader/long-text-is-refused", test_long_text_is_refused);
    g_test_add_func("/connect4/reader/arrays", test_arrays);
    g_test_add_func("/connect4/reader/titles", test_titles);
    g_test_add_func("/connect4/reader/strays-are-noticed", test_strays_are_noticed);
    return g_test_run();
}
