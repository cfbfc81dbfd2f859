/* Game trees as people write them, their limits and their options. */
#include "puzzle/document/document.h"
#include "puzzle/stray-text.h"
#include "puzzles/gametree/gametree.h"
#include "puzzles/gametree/rules.h"
#include "support/fixtures.h"

#define PLAIN "[[3,12],[2,-4.5]]"
#define NAMED "A[B[3,12],C[2,-4.5]]"

static Position *tree(const char *text, const char *settings)
{
    return position_of(&gametree_puzzle, text, settings, NULL);
}

static void assert_refused(const char *text, const char *settings, const char *words)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(position_of(&gametree_puzzle, text, settings, &error));
    assert_contains(error->message, words);
}

static void test_habits(void)
{
    static const char *const rows[][2] = {
        {"( (3 12) (2 −4.5) )", PLAIN},
        {"int tree[2][2] = {{3, 12}, {2, -4.5}};", PLAIN},
        {"tree = [\r\n  [3, 12],  # left\r\n  [2, -45e-1],\r\n]\r\n", PLAIN},
        {"\ufeffExercise 3 (alpha-beta)\n\n[[+3, 12.0] /* or 13 */, [2, -4.5]] // done", PLAIN},
        {"; a tree\n'((3 12) (2 -4.5)) ; of two moves", PLAIN},
        {"［［３、１２］、　［２、ー４．５］］", PLAIN},
        {"```json\n[[\"3\", \"12\"], [2, -4.5]]\n```", PLAIN},
        {"max(min(3, 12), min([2, -4.5]))", PLAIN},
        {"(max (min 3 12) (min 2 -4.5))", PLAIN},
        {"min(max(3, 12), max(2, -4.5))", "MIN " PLAIN},
        {"root=min " PLAIN, "MIN " PLAIN},
        {"A [B [3 12] C [2 -4.5]]", NAMED},
        {"A: B C\nB: 3 12\nC: 2 -4.5", NAMED},
        {"My tree\nA: B, C # MAX\nB: [3, 12]\nC: 2, -4.5", NAMED},
        {"A: B\nB: 3 5", "A[B[3,5]]"},
        {"(A (B 3 12) (C 2 -4.5))", NAMED},
        {"['A', ['B', 3, 12], ['C', 2, -4.5]]", NAMED},
        {"('A', [('B', [3, 12]), ('C', [2, -4.5])])", NAMED},
        {"{\"A\": {\"B\": [3, 12], \"C\": [2, -4.5]}}", NAMED},
        {"{\"A\": [{\"B\": [3, 12]}, {\"C\": [2, -4.5]}]}", NAMED},
        {"[x=1, ('y', 2), 右: [3]]", "[x:1,y:2,右[3]]"},
        {"[[[7]]]", "[[[7]]]"},
        {"Just a leaf\n -7 ", "-7"},
        {"[-0, -0.0, 1e3, .5, 1E-20]", "[0,0,1000,0.5,1e-20]"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(Position) position = tree(rows[i][0], NULL);
        assert_position(position, rows[i][1]);
    }
}

static void test_refusals(void)
{
    static const char *const rows[][2] = {
        {" # nothing", "Write a tree as a nested list"},
        {"[[1,2],[3,4]", "Character 1: This “[” is never closed"},
        {"[1,2]]", "Character 6: This “]” closes no bracket"},
        {"[\n [1,2),\n 3]", "Line 2, character 6: This “)” does not match the “[”"},
        {"[1,[],2]", "Character 4: This list is empty"},
        {"[1,,2]", "Character 4: A value or a list is missing"},
        {"[1,-inf]", "Character 4: “-inf” is not a finite number"},
        {"[NaN,1]", "“NaN” is not a finite number"},
        {"[1e999]", "“1e999” is too large"},
        {"[1e-999]", "too near 0"},
        {"[1,0x10]", "“0x10” is not a number"},
        {"[1,None]", "“None” is not a number"},
        {"[1,two]", "“two” is not a number"},
        {"[1,000]", "A comma separates leaves"},
        {"[3 12; 2 4]", "Character 6: A semicolon"},
        {"3,12\n2,4", "put one pair of brackets round it all"},
        {"[A[1],A[2]]", "Character 7: Two nodes cannot both be named “A”"},
        {"{1: [2,3]}", "“1” cannot be a name"},
        {"abcdefghijklmnopqrstu[1]", "longer than 20 characters"},
        {"max(max(1,2),3)", "must take turns"},
        {"[1,2] at=Z", "no node named “Z”"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++)
        assert_refused(rows[i][0], NULL, rows[i][1]);
}

static char *nested(guint levels)
{
    g_autofree char *open = g_strnfill(levels, '['), *close = g_strnfill(levels, ']');
    return g_strconcat(open, "1", close, NULL);
}

static char *flat(guint nodes)
{
    GString *text = g_string_new("[");
    for (guint leaf = 1; leaf < nodes; leaf++)
        g_string_append(text, "1 ");
    return g_string_free(g_string_append_c(text, ']'), FALSE);
}

static void test_limits(void)
{
    g_autofree char *deepest = nested(64), *too_deep = nested(65), *abyss = nested(100000);
    g_autofree char *widest = flat(10000), *too_wide = flat(10001);
    g_autoptr(Position) deep = tree(deepest, NULL);
    g_autoptr(Position) wide = tree(widest, NULL);
    g_autoptr(Answer) answer = solve(deep, "auto", NULL);

    g_assert_cmpuint(answer_length(answer), ==, 64);
    g_assert_cmpuint(gametree_of(wide)->leaves_read, ==, 9999);
    assert_refused(too_deep, NULL, "at most 64 levels");
    assert_refused(abyss, NULL, "Character 66: A tree can have at most 64 levels");
    assert_refused(too_wide, NULL, "at most 10,000 nodes");
}

static void test_leaves_that_look_equal_are_equal(void)
{
    g_autoptr(Position) position = tree("[[0.3],[0.30000000000000004,9]]", NULL);
    assert_position(position, "[[0.3],[0.3,9]]");
    g_assert_cmpuint(gametree_of(position)->leaves_read, ==, 2);
}

static void test_every_node_has_its_own_name_and_reads_back(void)
{
    static const char *const rows[][2] = {
        {"[[3,12],5,[[1],2]]", "A B B1 B2 A2 C D D1 C2"},
        {"MIN [A[1,A1:2],n1[3],at:4]", "B A C A1 n1 n1_1 at"},
        {"at:7", "at"},
    };
    g_autoptr(Position) usual = tree(NULL, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(Position) root = tree(rows[i][0], NULL);
        g_auto(GStrv) names = g_strsplit(rows[i][1], " ", -1);
        g_assert_cmpuint(gametree_of(root)->node_count, ==, g_strv_length(names));
        for (Vertex vertex = 0; names[vertex] != NULL; vertex++) {
            g_autoptr(Position) position = gametree_position_at(root, vertex);
            g_autofree char *name = position_format_state(position);
            g_autofree char *text = gametree_puzzle.notation.format(position);
            g_autoptr(Position) read = gametree_puzzle.notation.read(usual, text, NULL);
            g_assert_cmpstr(name, ==, names[vertex]);
            g_assert_true(position_equal(read, position));
        }
    }
}

static void test_words(void)
{
    g_autoptr(Position) position = tree("S[A[2,x:-4],7] at=A", NULL);
    g_autofree char *board = gametree_puzzle.notation.format_board(position);
    g_autofree char *move = gametree_puzzle.describe_move(position, 1);
    g_assert_cmpstr(board, ==, "S (MAX)\n+- A (MIN) <--\n|  +- A1 = 2\n|  `- x = -4\n`- S2 = 7\n");
    g_assert_cmpstr(move, ==, "MIN to x");
}

static void test_options(void)
{
    static const struct {
        const char *settings;
        guint nodes;
    } sizes[] = {{"levels=2 branching=3", 13},    {"levels=12", 8191},
                 {"levels=64 branching=1", 65},   {"levels=1 branching=9999", 10000},
                 {"levels=2 branching=99", 9901}, {"levels=0", 1}};
    g_autoptr(Position) turned = tree(NAMED, "root=min levels=2");
    g_autoptr(Position) grown = gametree_options[GAMETREE_BRANCHING].set(turned, "3", NULL);

    assert_position(turned, "MIN " NAMED);
    g_assert_cmpuint(gametree_of(grown)->leaf_count, ==, 9);
    g_assert_cmpint(position_to_move(grown), ==, PLAYER_MIN);
    for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(Position) position = tree(NULL, sizes[i].settings);
        g_assert_cmpuint(gametree_of(position)->node_count, ==, sizes[i].nodes);
    }
    assert_refused(NULL, "levels=13", "Levels 13 and branching 2 make too large a tree");
    assert_refused(NULL, "levels=2 branching=100", "at most 10,000 nodes");
    assert_refused(NULL, "levels=65 branching=1", "from 0 to 64");
    assert_refused(NULL, "root=left", "max|min");
    assert_refused(PLAIN, "levels=3", "not both");
}

static void test_shuffle_keeps_shape_and_names(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    g_autoptr(Position) position = tree("MIN S[A[-1,x:-2],-3]", NULL);
    g_autoptr(Position) shuffled = gametree_puzzle.shuffle(position, random);
    g_autofree char *text = gametree_puzzle.notation.format(shuffled);
    g_assert_true(g_pattern_match_simple("MIN S[A[?,x:?],?]", text));
}

#define BERKELEY                                                                                   \
    "class: \"GraphGameTreeTest\"\ndepth: \"1\"\nstart_state: \"A\"\nwin_states: \"x y\"\n"        \
    "successors: \"\"\"\nA l B\nA r z\nB l x\nB r y\n\"\"\"\nevaluation: \"\"\"\nx 3.0\ny 12\nz -4\n\"\"\""
#define TABLE "A[B[x:3,y:12],z:-4]"

static void test_code(void)
{
    static const char *const rows[][2] = {
        {BERKELEY, TABLE},
        {"x: 3\ny: 12\nB: [x, y]\nA: [B, z]\nz: -4", TABLE},
        {"MIN\nA = [B, z]; B = [x, y]; x = 3; y = 12; z = -4", "MIN " TABLE},
        {"{'A': {'l': 'B', 'r': 'z'}, 'B': ['x', 'y'], 'x': 3, 'y': 12, 'z': -4}", TABLE},
        {"{\"root\": \"A\", \"tree\": {\"A\": [\"B\", \"z\"], \"B\": [\"x\", \"y\"]},\n"
         "\"values\": {\"x\": 3, \"y\": 12, \"z\": -4}}",
         TABLE},
        {"{'A': ['B', 'C'], 'B': [3, 12], 'C': [2, -4.5]}", NAMED},
        {"{A: {children: [B, C]}, B: {children: [3, 12]}, C: [2, -4.5]}", NAMED},
        {"{'B': [3, 12], 'C': [2, -4.5]}", "[B[3,12],C[2,-4.5]]"},
        {"{\"tree\": " PLAIN ", \"depth\": 2}", PLAIN},
        {"import numpy as np\nnp.array(" PLAIN ")", PLAIN},
        {"tree = min(max(3, 12), max([2, -4.5]))", "MIN " PLAIN},
        {"Figure 5.2\nTree 1\n" PLAIN, PLAIN},
        {"tree = " NAMED, NAMED},
        {"tree = [1, 2, 3, 4]", "[1,2,3,4]"},
        {"scores = [3, 12, 2, -4.5]\nbranching = 2", PLAIN},
        {"Max1[Min1[1],minute[2]]", "Max1[Min1[1],minute[2]]"},
        {"MAX Min1[1,2]", "MAX Min1[1,2]"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_test_message("%s", rows[i][0]);
        g_autoptr(Position) position = tree(rows[i][0], NULL);
        assert_position(position, rows[i][1]);
    }
}

static void test_contradictions(void)
{
    static const char *const rows[][2] = {
        {"[Chance1[1,2],3]", "“Chance1” needs chance nodes"},
        {"exp = [1,2]", "chance nodes"},
        {"(max (avg 1 2) 3)", "chance nodes"},
        {"{'a': {'value': 1, 'prob': 0.5}}", "chance nodes"},
        {"The root is MIN\n[1,2]", "The title says “MIN”"},
        {"depth 1\n" PLAIN, "“depth 1” could change the answer"},
        {"[max_left[1,2],3]", "MIN would move at “max_left”"},
        {"B: 3 5\nA: [B, 1]", "Line 1: “B” has several children"},
        {"A: [B]\nB: [A]", "a cycle"},
        {"A: [x, y]\nx=1\ny=2\nx=3", "Line 4: “x” is defined twice"},
        {"tree = [1, 2]\nalpha = 3", "Line 2: “alpha” is not part of the tree"},
        {"tree = " PLAIN "\ndepth = 1", "stops the search at level 1"},
        {"tree = [3 12; 2 4]", "A semicolon"},
        {"tree = [1,000]", "A comma separates"},
        {"[A[1];B[2]\n]", "A semicolon"},
        {"[1,2] /* 3", "More follows"},
        {"{'value': 1, 'left': {'value': 2}}", "“left” is not understood"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++)
        assert_refused(rows[i][0], NULL, rows[i][1]);
    assert_refused("min(1,2)", "root=max", "The text has MIN at the root");
}

static void test_flat_leaves(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Position) bare = tree("[3,12,2,-4.5]", NULL);
    g_assert_null(position_of(&gametree_puzzle, "leaves = [3,12,2,-4.5]", NULL, &error));
    const GArray *choices = ambiguity_report(error)->interpretations;

    g_assert_cmpuint(choices->len, ==, 2);
    g_assert_cmpuint(bare->report->interpretations->len, ==, 1);
    g_assert_cmpstr(bare->report->summary, ==, "Nodes: 5; leaves: 4; depth: 1; MAX moves first");
    for (guint i = 0; i < choices->len; i++) {
        const Interpretation *choice = &g_array_index(choices, Interpretation, i);
        g_autofree char *setting = g_strconcat(choice->option, "=", choice->value, NULL);
        g_autoptr(Position) chosen = tree("leaves = [3,12,2,-4.5]", setting);
        assert_position(chosen, i == 0 ? PLAIN : "[3,12,2,-4.5]");
    }
}

/* A number or a word that is added at the end of a line, or as a line of its own, must be refused,
 * warned of, or used as one more leaf or name. */
static void test_strays_are_noticed(void)
{
    static const char *const texts[] = {
        (BERKELEY),
        "[[1,2],\n[3,4]]",
        "S[A[1,2],\nx:3] at=A",
        "(S (A 1 2)\n3)",
        "A: [B, z]\nB: [x, y]\nx=3\ny=12\nz=-4",
        "t = {\n'A': ['x', 'y'],\n'x': 1,\n'y': 2,\n}",
        "{(R,MAX),(P,MIN)}\n{(R,P),\n(R,1),(P,6)}",
        "{'name': 'A',\n'children': [\n{'value': 1}]}",
        "leaves = [1,2,\n3,4]\ndepth = 2",
    };
    g_autoptr(GRand) random = g_rand_new_with_seed(15);
    for (guint trial = 0; trial < 2000; trial++) {
        const char *text = texts[trial % G_N_ELEMENTS(texts)];
        g_autofree char *changed = with_stray(text, random);
        g_autoptr(GError) error = NULL;
        g_autoptr(Position) before = position_of(&gametree_puzzle, text, NULL, NULL);
        g_autoptr(Position) after = position_of(&gametree_puzzle, changed, NULL, &error);
        if (after != NULL && after->report->warnings->len == 0 &&
            gametree_of(after)->leaf_count != gametree_of(before)->leaf_count + 1 &&
            gametree_find(gametree_of(after), "zebra") == NO_VERTEX)
            g_error("This was read with no warning:\n%s", changed);
    }
}

/* Format 1 allowed these names, which new text may not use. */
static void test_a_document_keeps_its_names(void)
{
    g_autofree char *text = NULL;
    g_auto(Document) document = {0};
    g_assert_true(g_file_get_contents(
        g_test_get_filename(G_TEST_DIST, "puzzles/gametree/format-1/names.edagari", NULL), &text,
        NULL, NULL));
    g_assert_true(document_read(&document, text, NULL, NULL));
    const char *line = "Mean[avg[3,12],rand:7,Min1[2,4]] chance=none";
    assert_position(document.position, line);
    g_autoptr(Position) typed = position_of(&gametree_puzzle, line, NULL, NULL);
    g_assert_true(position_equal(typed, document.position));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/gametree/habits", test_habits);
    g_test_add_func("/gametree/refusals", test_refusals);
    g_test_add_func("/gametree/limits", test_limits);
    g_test_add_func("/gametree/look-equal", test_leaves_that_look_equal_are_equal);
    g_test_add_func("/gametree/names", test_every_node_has_its_own_name_and_reads_back);
    g_test_add_func("/gametree/words", test_words);
    g_test_add_func("/gametree/options", test_options);
    g_test_add_func("/gametree/shuffle", test_shuffle_keeps_shape_and_names);
    g_test_add_func("/gametree/code", test_code);
    g_test_add_func("/gametree/contradictions", test_contradictions);
    g_test_add_func("/gametree/flat-leaves", test_flat_leaves);
    g_test_add_func("/gametree/document-keeps-its-names", test_a_document_keeps_its_names);
    g_test_add_func("/gametree/strays-are-noticed", test_strays_are_noticed);
    return g_test_run();
}
