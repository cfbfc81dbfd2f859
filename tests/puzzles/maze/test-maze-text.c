/* Reading, writing, options and shuffles of mazes. */
#include "contract/contract.h"
#include "model/tab/opening.h"
#include "puzzle/document/document.h"
#include "puzzle/seeded-shuffle.h"
#include "puzzles/maze/maze.h"
#include "puzzles/maze/rules.h"
#include "support/fixtures.h"

#define MOVING_AI "type octile\nheight 2\nwidth 3\nmap\n"

static Position *maze_of(const char *text, const char *settings)
{
    return position_of_spec(&maze_puzzle, &(PositionSpec){text, settings});
}

static void assert_text(const Position *position, const char *expected)
{
    g_autofree char *text = maze_puzzle.notation.format(position);
    g_assert_cmpstr(text, ==, expected);
}

static void test_forms(void)
{
    static const char *const forms[][3] = {
        {"\ufeff  S.#\r\n  ..G  \r\n\r\n", "S.#/..G"},
        {"Ｓ．＃／．．Ｇ", "S.#/..G"},
        {"# Week 2, with the goal moved\nS.#\n..G", "S.#/..G"},
        {"S.# / ..G", "S.#/..G"},
        {"```\nS.#\n\t..G\n```", "S.#/..G"},
        {"2 3\nS . #\n. . G", "S.#/..G"},
        {"S□■\n□□G", "S.#/..G"},
        {"A  X\nX  B", "S..#/#..G"},
        {"# # # #\n# S   #\n# # G #", "####/#S.#/##G#"},
        {"sep=,\n0.00e+00,0E+00,1.00e+00\n0,0,0", "S.#/..G", "start=0,0 goal=2,1"},
        {"S,,1\n,,G", "S.#/..G"},
        {"\"S\";0;1\n0;0.0;G", "S.#/..G"},
        {",,,\n,S,0,1\n,0,0,G\n,,,", "S.#/..G"},
        {",0,1,2\n0,S,0,1\n1,0,0,G", "S.#/..G"},
        {"\t1\t2\t3\n1\tS\t\t#\n2\t\t\tG", "S.#/..G"},
        {"0,1,2,3,4\nS,0,1,0,0\n0,0,0,0,G", "S.#../....G"},
        {",1,2\nS,,\n#,,G", "..2/S../#.G"},
        {"0,1,2,3\n0,0,0,0\n0,0,0,0", ".#SG/..../...."},
        {"g = [[0, 0, 1], [0, 0, 0]]\nstart, goal = (0, 0), (1, 2)", "S.#/..G"},
        {"g = [[0, 0, 1], [0, 0, 0]]\nstart = {x: 1, y: 0}\ngoal = {row: 1, col: 2}", ".S#/..G"},
        {"001\n000\nstart = (1, 0)\nend = (0, 1)", ".G#/S.."},
        {"001\n000\nstart = (1, 0)\nend = (0, 1)", ".S#/G..", "pairs=x-y"},
        {"001/000 start=1,0 goal=0,1", ".S#/G.."},
        {"001/000\nstart: (0, 0)\ngoals = [(1, 1), (1, 2)]", "S.#/.GG"},
        {"g = np.array([[False, False, True],\n[False, False, False]])", "S.#/..G",
         "start=0,0 goal=2,1"},
        {"maze = [[2, 1], [0, 3]]\ndirections = [(0, 1), (1, 0)]", "S#/.G"},
        {"maze = \"\"\"\nS.#\n..G\n\"\"\"", "S.#/..G"},
        {"1 5 0\n1 1 1", "S5#/..G", "wall=0 start=0,0 goal=2,1"},
        {"%%%%\n%Po.\n%G1.", "####/#S.G/#..G"},
        {MOVING_AI "SGW\n.T.", "S.#/.#G moves=8", "start=0,0 goal=2,1"},
        {MOVING_AI "SG@\n.O.", "S.#/.#G", "start=0,0 goal=2,1 moves=4"},
        {"S.#/..G", ".G#/GS.", "start=1,1 goal=1,0 goal=0,1"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_test_message("%s", forms[i][0]);
        g_autoptr(Position) position = maze_of(forms[i][0], forms[i][2]);
        assert_text(position, forms[i][1]);
    }
}

static void test_refusals(void)
{
    static const char *const refusals[][2] = {
        {"", "no maze here"},
        {"S.G", "this is 3×1"},
        {"S./.../..G", "row 1 has length 2"},
        {"S./..", "no goal"},
        {"SS/.G", "two: 0,0 and 1,0"},
        {"S#/.. goal=1,0", "The goal 1,0 is in a wall"},
        {"S?/.G", "Row 1 has “?”"},
        {"S./.G moves=5", "4 or 8"},
        {"S./.G speed=5", "no “speed”"},
        {"NaN,0\n0,1", "Row 1 has “NaN”"},
        {"0,1\n0,12", "Row 2 has “12”"},
        {"[[0, 0, 1], [0, 0]]", "row 2 has length 2"},
        {"[[0, 0, 1], [0, 0, 0]]\nstart = (2, 0)", "(2, 0) read as (row, column)"},
        {"[[0, 0, 1], [0, 0, 0]]\nstart = {x: 1, z: 0}", "as (row, column)"},
        {"[[0 0 ... 1]\n [0 0 ... 1]]", "NumPy"},
        {"1 2 3/4 5 6/7 8 0", "among the 0s and 1s"},
        {MOVING_AI "...\n...\n...", "3×2, but it is 3×3"},
        {MOVING_AI "@@@\n@@@", "only walls"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(refusals); i++) {
        g_autoptr(GError) error = NULL;
        g_test_message("%s", refusals[i][0]);
        g_assert_null(maze_puzzle.create(refusals[i][0], NULL, &error));
        assert_contains(error->message, refusals[i][1]);
    }
}

static void test_ends_are_chosen_in_the_largest_area(void)
{
    g_autoptr(Position) position = maze_of("0100/1110/0100", NULL);
    assert_text(position, ".#S./###./.#G.");
    assert_contains(position->report->missing, "--start X,Y");
    assert_contains(position->report->summary, "were chosen");
    g_assert_cmpstr(g_array_index(position->report->interpretations, Interpretation, 0).value, ==,
                    "0");
}

static void test_writing_loses_nothing(void)
{
    static const char *const texts[] = {"9./.5 start=0,0 goal=1,1", "S./.G goal=0,0 moves=8",
                                        "G3/2G start=0,1 goal=1,0"};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(Position) position = maze_of(texts[i], NULL);
        g_autofree char *board = maze_puzzle.notation.format_board(position);
        g_autoptr(Position) again = maze_of(board, NULL);
        assert_text(position, texts[i]);
        g_assert_true(position_equal(again, position));
    }
}

static void test_recognising(void)
{
    static const char *const mazes[] = {"S.#/..G", MOVING_AI "...\n...", "%%%%\n%P.%\n%%%%",
                                        "version 1\n0\ta.map\t3\t2\t0\t0\t1\t1\t1.4"};
    static const char *const others[] = {"X.O/.../...", ".Q../...Q/Q.../..Q.", "1 2 3/4 5 6/7 8 .",
                                         "0 1\n1 0",    "S G 1.5\nG S 2",      "# edges\nS G"};
    for (gsize i = 0; i < G_N_ELEMENTS(mazes); i++)
        g_assert_true(puzzle_recognising(mazes[i]) == &maze_puzzle);
    for (gsize i = 0; i < G_N_ELEMENTS(others); i++)
        g_assert_false(maze_puzzle.notation.recognises(others[i]));
}

static void test_scenarios_share_the_terrain(void)
{
    g_autoptr(Position) map = maze_of(MOVING_AI "..@\n...", NULL);
    g_autoptr(Position) posed =
        maze_puzzle.scenarios.read(map, "0\tmy map.map\t3\t2\t2\t1\t0\t0\t2.4", NULL);
    assert_text(posed, "G.#/..S moves=8");
    g_assert_true(maze_rules(posed)->terrain == maze_rules(map)->terrain);
}

static void test_options(void)
{
    static const char *const changes[][3] = {
        {"size", "4x3", "S#3./.#GG/...."},   {"size", "2x2", "S#/.G"},
        {"moves", "8", "S#3./.#GG moves=8"}, {"start", "2,0", ".#3./.#GG start=2,0"},
        {"goal", "0,1 3,0", "S#3G/G#.."},
    };
    g_autoptr(Position) position = maze_of("S#3./.#GG", NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_autoptr(Position) changed =
            puzzle_find_option(&maze_puzzle, changes[i][0])->set(position, changes[i][1], NULL);
        assert_text(changed, changes[i][2]);
    }
}

/* An oracle that works on the text alone. It fills the cells that it visits. */
static gboolean reaches_goal(char *text, int length, int stride, int at)
{
    if (at < 0 || at >= length || strchr("#/", text[at]) != NULL)
        return FALSE;
    if (text[at] == 'G')
        return TRUE;
    text[at] = '#';
    return reaches_goal(text, length, stride, at + 1) ||
           reaches_goal(text, length, stride, at + stride) ||
           reaches_goal(text, length, stride, at - 1) ||
           reaches_goal(text, length, stride, at - stride);
}

static void test_shuffles_are_solvable(void)
{
    static const char *const generators[] = {"maze", "rooms", "rocks"};
    static const int sides[] = {2, 3, 4, 5, 6, 7, 8, 13, 30, 61};
    for (gsize i = 0; i < 3 * G_N_ELEMENTS(sides) * G_N_ELEMENTS(sides); i++) {
        int width = sides[i / 3 % G_N_ELEMENTS(sides)], height = sides[i / 3 / G_N_ELEMENTS(sides)];
        g_autofree char *settings =
            g_strdup_printf("size=%dx%d generator=%s moves=8", width, height, generators[i % 3]);
        g_autoptr(Position) given = maze_of(NULL, settings);
        for (guint32 seed = 0; seed < 10; seed++) {
            g_autoptr(Position) shuffled = position_shuffle_by_seed(given, seed, NULL);
            g_autofree char *text = maze_puzzle.notation.format(shuffled);
            int length = (width + 1) * height - 1;
            g_assert_cmpstr(text + length, ==, " moves=8");
            g_assert_true(reaches_goal(text, length, width + 1, (int)strcspn(text, "S")));
        }
    }
}

static void test_largest_document(void)
{
    g_auto(Document) saved = document_of_example(&maze_puzzle, maze_puzzle.examples);
    g_autoptr(Position) largest = maze_of(NULL, "size=2048x2048 generator=rooms");
    g_auto(Document) opened = {0};
    position_set(&saved.position, largest);
    g_autofree char *text = document_to_text(&saved);

    g_assert_true(document_check_length(text, NULL));
    g_assert_true(document_read(&opened, text, NULL, NULL));
    g_assert_true(position_equal(opened.position, largest));
    g_assert_cmpuint(document_file_limit("[Edagari]\npuzzle=graph\n"), ==, 1 << 20);
}

static void opened(G_GNUC_UNUSED GObject *file, GAsyncResult *result, void *opening)
{
    *(Opening **)opening = opening_finish(result);
}

static Opening *open_in_graph_tab(const char *text)
{
    const Puzzle *graph = puzzle_find("graph");
    g_autoptr(Position) current = puzzle_load_example(graph, graph->examples);
    g_autoptr(GFileIOStream) stream = NULL;
    g_autoptr(GFile) file = g_file_new_tmp(NULL, &stream, NULL);
    Opening *opening = NULL;

    g_assert_true(g_file_set_contents(g_file_peek_path(file), text, -1, NULL));
    opening_start(file, current, NULL, opened, &opening);
    while (opening == NULL)
        g_main_context_iteration(NULL, TRUE);
    g_file_delete(file, NULL, NULL);
    return opening;
}

static void test_opening_large_files(void)
{
    g_autofree char *row = g_strnfill(1100, '.');
    g_autoptr(GString) text = g_string_new("type octile\nheight 1100\nwidth 1100\nmap\n");
    for (guint y = 0; y < 1100; y++)
        g_string_append_printf(text, "%s\n", row);

    Opening *map = open_in_graph_tab(text->str);
    g_assert_null(map->error_message);
    g_assert_cmpuint(map->readings->len, ==, 1);
    const PlainReading *reading = &g_array_index(map->readings, PlainReading, 0);
    g_assert_true(position_puzzle(reading->position) == &maze_puzzle);
    assert_contains(reading->report->summary, "1100×1100, 8 directions. It has no start or goal");
    opening_free(map);

    Opening *other = open_in_graph_tab(g_string_prepend(text, "digraph {\n")->str);
    assert_contains(other->error_message, "limit of 1 MiB");
    g_assert_cmpuint(other->readings->len, ==, 0);
    opening_free(other);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/maze-text/forms", test_forms);
    g_test_add_func("/maze-text/refusals", test_refusals);
    g_test_add_func("/maze-text/chosen-ends", test_ends_are_chosen_in_the_largest_area);
    g_test_add_func("/maze-text/writing", test_writing_loses_nothing);
    g_test_add_func("/maze-text/recognising", test_recognising);
    g_test_add_func("/maze-text/scenarios", test_scenarios_share_the_terrain);
    g_test_add_func("/maze-text/options", test_options);
    g_test_add_func("/maze-text/shuffles", test_shuffles_are_solvable);
    g_test_add_func("/maze-text/largest-document", test_largest_document);
    g_test_add_func("/maze-text/opening-large-files", test_opening_large_files);
    return g_test_run();
}
