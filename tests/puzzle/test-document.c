#include "puzzle/document/document.h"
#include "puzzle/registry.h"
#include "puzzles/coins/coins.h"
#include "puzzles/coins/rules.h"
#include "support/fixtures.h"
#include "support/instances.h"

#include <string.h>

enum { ROUNDS = 60 };

#define HEAD "[Edagari]\nformat=1\npuzzle=sliding\n"
#define START "[Position]\ntext=" CLASSROOM "\n"
#define AUTO "[Search]\nstrategy=auto\n"
#define GRAPH_HEAD "[Edagari]\nformat=1\npuzzle=graph\n" AUTO

static Document read_sound(const char *text)
{
    g_autoptr(GError) error = NULL;
    Document document = {0};
    if (!document_read(&document, text, NULL, &error))
        g_error("%s\n%s", error->message, text);
    return document;
}

static void assert_same_query(const Query *a, const Query *b)
{
    g_assert_true(a->strategy == b->strategy && a->options.heuristic == b->options.heuristic);
    g_assert_true(a->options.find == b->options.find && a->options.mirrors == b->options.mirrors);
    g_assert_true(a->options.repeats == b->options.repeats && a->options.order == b->options.order);
    g_assert_true(a->options.goal_test == b->options.goal_test);
    g_assert_cmpuint(a->options.seed, ==, b->options.seed);
    g_assert_cmpint(a->options.limits_depth, ==, b->options.limits_depth);
    g_assert_true(!a->options.limits_depth || a->options.depth == b->options.depth);
    g_assert_cmpfloat(a->options.limits.seconds, ==, b->options.limits.seconds);
    g_assert_cmpuint(a->options.limits.nodes, ==, b->options.limits.nodes);
}

/* Coins that lie on the pans are no part of a position's text, and go back to the table. */
static gboolean is_kept(const Position *read, const Position *saved)
{
    const Puzzle *puzzle = position_puzzle(saved);
    g_autofree char *text = puzzle->notation.format(saved);
    if (puzzle != &coins_puzzle)
        return position_equal(read, saved);
    g_autoptr(Position) emptied = puzzle->notation.read(saved, text, NULL);
    Inquiry inquiry = coins_inquiry(saved);
    assert_position(read, text);
    return inquiry.suspicion[inquiry.false_coin] == GENUINE || position_equal(read, emptied);
}

static void assert_round_trip(const Position *position, const Query *query)
{
    g_autofree char *text = document_write(position, query, NULL);
    g_auto(Document) document = read_sound(text);
    if (!is_kept(document.position, position) || !position_same_layout(document.position, position))
        g_error("Another position came back from\n%s", text);
    assert_same_query(&document.query, query);
    g_assert_true(document_is(NULL, text));
}

static Query any_query(const Position *position, GRand *random)
{
    g_autoptr(GPtrArray) strategies = position_strategies(position);
    const Heuristic *const *heuristics = position_problem(position)->heuristics;
    Query query =
        random_query(strategies->pdata[g_rand_int_range(random, 0, (gint32)strategies->len)],
                     g_rand_boolean(random) ? G_MAXUINT64 - g_rand_int(random) : 0, random);
    query.options.mirrors = g_rand_boolean(random);
    query.options.limits.seconds = g_rand_int_range(random, 0, 30) / 10.0;
    for (; heuristics != NULL && *heuristics != NULL; heuristics++)
        if (g_rand_boolean(random))
            query.options.heuristic = *heuristics;
    return query;
}

static Position *scattered(const Position *position, GRand *random)
{
    g_autoptr(GArray) layout = g_array_new(FALSE, FALSE, sizeof(Place));
    if (position_puzzle(position)->layout.name_part == NULL)
        return position_ref(position);
    while (position_puzzle(position)->layout.name_part(position, layout->len) != NULL)
        g_array_append_val(layout, ((Place){g_rand_double(random), g_rand_double(random)}));
    return position_with_layout(position, layout);
}

static void test_round_trip(const void *data)
{
    const Puzzle *puzzle = data;
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    for (const Example *example = puzzle->examples; example->name != NULL; example++) {
        g_autoptr(Position) position = puzzle_load_example(puzzle, example);
        Query query = query_of_example(example, position);
        assert_round_trip(position, &query);
    }
    for (guint done = 0; done < ROUNDS;) {
        g_autoptr(Position) instance = random_instance(puzzle, random);
        if (instance == NULL)
            continue;
        g_autoptr(Position) position = scattered(instance, random);
        Query query = any_query(position, random);
        assert_round_trip(position, &query);
        done++;
    }
}

static void test_awkward_positions(void)
{
    static const char *const cases[][3] = {
        {"graph", "\"<b>&\\\"\"-\"=1+1\" \"=1+1\"-東京 東京-\"a;b\" \"a;b\"-\"[x]\\\\ #\"", ""},
        {"graph", "S>A:0.1 A-G:1e6 (lone) h(A)=2.5", ""},
        {"graph", "(S) (G)", "edges=directed"},
        {"graph", "S-G S>A", "start=G goal=S"},
        {"sliding", "2 1 3/4 5 6/7 8 0", ""},
        {"hanoi", "ABC", "pegs=4 goal=DAB"},
        {"missionaries", "1,3,1", ""},
        {"farmer", "wolf goat", ""},
        {"jugs", "99,0,1", "capacities=99,1,1 tap=no goal=?,?,0"},
        {"queens", "1 1 0 0", ""},
        {"tictactoe", "XXXOO....", ""},
        {"connect4", "1212121", ""},
    };
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        const Puzzle *puzzle = puzzle_find(cases[i][0]);
        g_autoptr(Position) bare = position_of(puzzle, cases[i][1], cases[i][2], NULL);
        g_autoptr(Position) placed = scattered(bare, random);
        assert_round_trip(bare, &(Query){.strategy = puzzle->solvers.automatic});
        assert_round_trip(placed, &(Query){.strategy = puzzle->solvers.automatic});
    }
}

static Document read_sample(const char *name)
{
    g_autofree char *text = NULL;
    g_autofree char *file = g_strconcat(name, "." DOCUMENT_SUFFIX, NULL);
    g_assert_true(g_file_get_contents(
        g_test_get_filename(G_TEST_DIST, "samples", "format-1", file, NULL), &text, NULL, NULL));
    return read_sound(text);
}

/* The samples stand for files that users have. They never change. */
static void test_format_1(void)
{
    static const char *const samples[][5] = {
        {"sliding", "2 8 3/1 6 4/7 0 5", "goal=snail", "astar", "order=random seed=7 depth=20"},
        {"hanoi", "ABCA", "pegs=4 goal=DDCB", "bfs", "goal-test=generate time-limit=2.5"},
        {"missionaries", "4,2,1", "missionaries=4 cannibals=4 boat=3", "dfs",
         "find=all repeats=path"},
        {"couples", "H1 W1 H2 W2 boat", "couples=3 boat=2 rowers=anyone", "iddfs", ""},
        {"farmer", "farmer goat", "boat=3", "auto", "node-limit=5000"},
        {"jugs", "6,2,0", "capacities=8,5,3 tap=no goal=4,?,0", "astar", ""},
        {"graph", "東京>\"a;b\":2 \"a;b\">G:1.5 h(東京)=3", "start=東京", "ucs", "order=reverse"},
        {"queens", "0 0 3 0 0 0", "", "backtrack", "find=all mirrors=drop"},
        {"langford", "3 0 0 0 3 0", "", "generate-and-test", "find=count"},
        {"coins", "..LLLLLLL", "fake=lighter coin=4", "and-or", ""},
        {"gametree", "[[3,12,8],[2,4,6],[14,5,2]]", "root=min", "alphabeta", ""},
        {"tictactoe", "X.O......", "", "minimax", "depth=2"},
        {"connect4", "4453", "", "auto", ""},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(samples); i++) {
        const char *const *sample = samples[i];
        g_autoptr(Position) position =
            position_of(puzzle_find(sample[0]), sample[1], sample[2], NULL);
        Query query = query_of(position, sample[3], sample[4]);
        g_auto(Document) document = read_sample(sample[0]);
        if (i == 0)
            query.options.heuristic = position_find_heuristic(position, "misplaced");
        g_assert_true(position_equal(document.position, position));
        assert_same_query(&document.query, &query);
    }
    g_auto(Document) graph = read_sample("graph");
    const Place places[] = {{1, 0.5}, {0.5, 0.25}, {0, 1}};
    g_assert_cmpmem(graph.position->layout->data,
                    (int)(graph.position->layout->len * sizeof(Place)), places, sizeof places);
}

static void test_as_people_save_it(void)
{
    static const char *const forms[] = {
        HEAD START AUTO,
        "\ufeff[Edagari]\r\nformat=1\r\npuzzle=sliding\r\n[Search]\r\nstrategy=auto\r\n[Position]\r\ntext=" CLASSROOM,
        "# Week 2\n\n  [Edagari] \nformat = 1 \npuzzle =\tsliding\n\n" START AUTO "\n\n",
        AUTO START "[Edagari]\rformat＝１\rpuzzle=sliding\u00a0\r",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_auto(Document) document = read_sound(forms[i]);
        g_assert_true(document_is("week.txt", forms[i]));
        assert_position(document.position, CLASSROOM);
        g_assert_cmpstr(document.query.strategy->id, ==, "auto");
    }
    g_assert_true(document_is("EMPTY.EDAGARI", ""));
    g_assert_false(document_is("a.dot", "graph { a [Edagari] }"));
}

static void test_blanks_after_a_list(void)
{
    g_auto(Document) document =
        read_sound(GRAPH_HEAD "[Layout]\nnames=S;G; \nx=0;1; \ny=0;0;\t\n[Position]\ntext=S-G\n");
    g_assert_nonnull(document.position->layout);
}

static void test_a_node_added_by_hand(void)
{
    g_auto(Document) document =
        read_sound(GRAPH_HEAD "[Layout]\nnames=S;G\nx=0;1\ny=0;0\n[Position]\ntext=S-A A-G\n");
    assert_position(document.position, "S-A A-G");
    g_assert_null(document.position->layout);
}

static void test_faults_are_named(void)
{
    static const char *const faults[][2] = {
        {"", "no “format” under [Edagari]"},
        {CLASSROOM, "The file is damaged"},
        {"[Edagari]\nformat=2\n[Future]\nshape=round\n", "newer version of Edagari"},
        {"[Edagari]\nformat=one\n", "“one” is not a format number"},
        {"[Edagari]\nformat=1\npuzzle=sudoku\n" START, "no puzzle “sudoku”"},
        {HEAD, "no “text” under [Position]"},
        {HEAD "[Position]\ntext=1 2 3/4 5 6/7 7 0\n", "7 appears twice"},
        {HEAD "[Position]\ntext=1 2\\3 0\n", "write each backslash twice"},
        {HEAD AUTO "[Options]\npegs=4\n" START, "“pegs” under [Options]"},
        {HEAD "[Search]\nstratgy=bfs\n" START, "no “strategy” under [Search]"},
        {HEAD AUTO "dept=3\n" START, "“dept” under [Search]"},
        {GRAPH_HEAD "[Layout]\nnames=S;G\nx=0;0\ny=0;0\nz=1\n[Position]\ntext=S-G\n", "“z” under"},
        {GRAPH_HEAD "[Layout]\nnames=S;S\nx=0;0\ny=0;0\n[Position]\ntext=S-G\n", "name once"},
        {HEAD "[Search]\nstrategy=minimax\n" START, "No strategy “minimax”"},
        {HEAD AUTO "heuristic=luck\n" START, "no heuristic “luck”"},
        {HEAD AUTO "depth=-1\n" START, "not “-1”"},
        {HEAD AUTO "tables=large\n" START, "“tables” under [Search]"},
        {HEAD AUTO START "text=1 2/3 0\n", "there twice"},
        {GRAPH_HEAD "[Layout]\nnames=S;G\nx=0\ny=0;0\n[Position]\ntext=S-G\n", "[Layout]"},
        {GRAPH_HEAD "[Layout]\nnames=S;G\nx=0;nan\ny=0;0\n[Position]\ntext=S-G\n", "[Layout]"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autoptr(GError) error = NULL;
        g_auto(Document) document = {0};
        if (document_read(&document, faults[i][0], NULL, &error))
            g_error("This was read:\n%s", faults[i][0]);
        g_assert_null(document.position);
        assert_contains(error->message, faults[i][1]);
    }
}

static void assert_no_part_passes(const Position *position, const Strategy *strategy)
{
    g_autofree char *text = document_write(position, &(Query){.strategy = strategy}, NULL);
    for (gsize length = strlen(g_strchomp(text)); length-- > 0;) {
        g_auto(Document) document = {0};
        text[length] = '\0';
        if (document_read(&document, text, NULL, NULL))
            g_error("This was read:\n%s", text);
    }
}

static void test_cut_short(void)
{
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        g_autoptr(Position) position = puzzle_load_example(entry->puzzle, entry->puzzle->examples);
        g_autoptr(GPtrArray) strategies = position_strategies(position);
        for (guint i = 0; i < strategies->len; i++)
            assert_no_part_passes(position, strategies->pdata[i]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        g_autofree char *path = g_strconcat("/document/round-trip/", entry->puzzle->id, NULL);
        g_test_add_data_func(path, entry->puzzle, test_round_trip);
    }
    g_test_add_func("/document/awkward-positions", test_awkward_positions);
    g_test_add_func("/document/format-1", test_format_1);
    g_test_add_func("/document/as-people-save-it", test_as_people_save_it);
    g_test_add_func("/document/a-node-added-by-hand", test_a_node_added_by_hand);
    g_test_add_func("/document/faults-are-named", test_faults_are_named);
    g_test_add_func("/document/cut-short", test_cut_short);
    g_test_add_func("/document/blanks-after-a-list", test_blanks_after_a_list);
    return g_test_run();
}
