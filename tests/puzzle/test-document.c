/* Saving and opening documents. */
#include "contract/contract.h"
#include "puzzle/document/document.h"
#include "support/fixtures.h"
#include "support/instances.h"

#include <string.h>

enum { ROUNDS = 60 };

#define HEAD "[Edagari]\nformat=1\npuzzle=sliding\n"
#define START "[Position]\ntext=" CLASSROOM "\n"
#define AUTO "[Search]\nstrategy=auto\n"
#define GRAPH_HEAD "[Edagari]\nformat=1\npuzzle=graph\n" AUTO

static Document read_valid(const char *text)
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
    g_assert_true(a->options.ties == b->options.ties &&
                  a->options.reopening == b->options.reopening);
    g_assert_cmpfloat(options_h_weight(&a->options), ==, options_h_weight(&b->options));
    g_assert_cmpuint(a->options.seed, ==, b->options.seed);
    g_assert_cmpint(a->options.limits_depth, ==, b->options.limits_depth);
    g_assert_true(!a->options.limits_depth || a->options.depth == b->options.depth);
    g_assert_cmpfloat(a->options.limits.seconds, ==, b->options.limits.seconds);
    g_assert_cmpuint(a->options.limits.nodes, ==, b->options.limits.nodes);
}

static gboolean survives_saving(const Position *read, const Position *saved)
{
    const Contract *contract = contract_of(position_puzzle(saved));
    return contract->survives_saving != NULL ? contract->survives_saving(read, saved)
                                             : position_equal(read, saved);
}

static void assert_round_trip(const Position *position, const Query *query)
{
    g_autofree char *text = document_to_text(&(Document){(Position *)position, .query = *query});
    g_auto(Document) document = read_valid(text);
    if (!survives_saving(document.position, position) ||
        !position_same_layout(document.position, position))
        g_error("Another position came back from\n%s", text);
    assert_same_query(&document.query, query);
    g_assert_true(document_is(NULL, text));
}

static Query random_query_for(const Position *position, GRand *random)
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

static Position *with_random_layout(const Position *position, GRand *random)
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
        g_autoptr(Position) position = with_random_layout(instance, random);
        Query query = random_query_for(position, random);
        assert_round_trip(position, &query);
        done++;
    }
}

static void test_awkward_positions(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        const Query query = {.strategy = entry->puzzle->solvers.automatic};
        for (const PositionSpec *spec = contract_of(entry->puzzle)->awkward_positions;
             position_spec_is_set(spec); spec++) {
            g_autoptr(Position) bare = position_of_spec(entry->puzzle, spec);
            g_autoptr(Position) placed = with_random_layout(bare, random);
            assert_round_trip(bare, &query);
            assert_round_trip(placed, &query);
        }
    }
}

static void check_sample(const Puzzle *puzzle, const SampleDocument *sample)
{
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(
        g_test_get_filename(G_TEST_DIST, "puzzles", sample->file, NULL), &text, NULL, NULL));
    g_auto(Document) document = read_valid(text);
    g_autoptr(Position) position = position_of_spec(puzzle, &sample->position);
    Query query = query_of(position, sample->strategy, sample->search_settings);
    query.options.heuristic =
        query_for(position, sample->strategy, sample->heuristic).options.heuristic;

    g_assert_true(position_equal(document.position, position));
    assert_same_query(&document.query, &query);
    if (sample->layout != NULL) {
        const GArray *layout = document.position->layout;
        g_assert_cmpmem(layout->data, (int)(layout->len * sizeof(Place)), sample->layout,
                        (int)(sample->layout_length * sizeof(Place)));
    }
}

static void test_samples(const void *puzzle)
{
    for (const SampleDocument *sample = contract_of(puzzle)->samples; sample->file != NULL;
         sample++)
        check_sample(puzzle, sample);
}

static void test_hand_edited_forms(void)
{
    static const char *const forms[] = {
        HEAD START AUTO,
        "\ufeff[Edagari]\r\nformat=1\r\npuzzle=sliding\r\n[Search]\r\nstrategy=auto\r\n[Position]\r\ntext=" CLASSROOM,
        "# Week 2\n\n  [Edagari] \nformat = 1 \npuzzle =\tsliding\n\n" START AUTO "\n\n",
        AUTO START "[Edagari]\rformat＝１\rpuzzle=sliding\u00a0\r",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_auto(Document) document = read_valid(forms[i]);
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
        read_valid(GRAPH_HEAD "[Layout]\nnames=S;G; \nx=0;1; \ny=0;0;\t\n[Position]\ntext=S-G\n");
    g_assert_nonnull(document.position->layout);
}

static void test_a_node_added_by_hand(void)
{
    g_auto(Document) document =
        read_valid(GRAPH_HEAD "[Layout]\nnames=S;G\nx=0;1\ny=0;0\n[Position]\ntext=S-A A-G\n");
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

static void assert_every_prefix_is_refused(const Position *position, const Strategy *strategy)
{
    g_autofree char *text =
        document_to_text(&(Document){(Position *)position, .query.strategy = strategy});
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
            assert_every_prefix_is_refused(position, strategies->pdata[i]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_test_for_each_puzzle("/document/round-trip", test_round_trip);
    add_test_for_each_puzzle("/document/samples", test_samples);
    g_test_add_func("/document/awkward-positions", test_awkward_positions);
    g_test_add_func("/document/hand-edited-forms", test_hand_edited_forms);
    g_test_add_func("/document/a-node-added-by-hand", test_a_node_added_by_hand);
    g_test_add_func("/document/faults-are-named", test_faults_are_named);
    g_test_add_func("/document/cut-short", test_cut_short);
    g_test_add_func("/document/blanks-after-a-list", test_blanks_after_a_list);
    return g_test_run();
}
