/* Worksheets and their keys, as printed. */
#include "contract/contract.h"
#include "export/homework/class-set.h"
#include "export/homework/homework.h"
#include "export/render.h"
#include "puzzle/seeded-shuffle.h"
#include "support/exports.h"

#include <glib/gstdio.h>

#define PLACES " at(S)=0,1 at(A)=1,0 at(B)=2,1 at(G)=4,1"
#define INCONSISTENT "S>A:1 S>B:3 A>B:1 B>G:3 h(A)=4" PLACES

static const ExportView *const sheets[] = {&export_worksheet, &export_answers};

/* The text of all the pages, with a space between its pieces. */
static char *words_of(const ExportSource *source, const ExportView *view)
{
    g_autoptr(Export) export = export_of(source, view);
    GString *words = g_string_new(NULL);
    for (guint page = 0; page < export->pages; page++) {
        g_autoptr(GArray) log = text_of_page(export, page);
        for (guint i = 0; i < log->len; i++)
            g_string_append_printf(words, "%s ", g_array_index(log, DrawnText, i).text);
    }
    return g_string_free(words, FALSE);
}

static guint count_of(const char *text, const char *part)
{
    g_auto(GStrv) pieces = g_strsplit(text, part, -1);
    return g_strv_length(pieces) - 1;
}

static void test_every_puzzle_reads_well(const void *data)
{
    const Puzzle *puzzle = data;
    const PositionSpec *small = &contract_of(puzzle)->export_position;
    g_autoptr(ExportSource) source = source_of(puzzle->id, small->text, small->settings, "auto");
    source->query.options.limits.nodes = 2000;

    for (int japanese = TRUE; japanese >= FALSE; japanese--) {
        use_japanese(japanese);
        for (gsize i = 0; i < G_N_ELEMENTS(sheets); i++) {
            g_autoptr(Export) export = export_of(source, sheets[i]);
            g_assert_cmpfloat_with_epsilon(export->paper.y / export->paper.x, 297 / 210.0, 1e-6);
            assert_reads_well(export);
        }
    }
}

static char *ids_of_default(const char *puzzle, const char *text, const char *strategy)
{
    g_autoptr(ExportSource) source = source_of(puzzle, text, "", strategy);
    g_autoptr(GArray) queries = homework_default_queries(source->start, &source->query);
    GString *ids = g_string_new(NULL);
    for (guint i = 0; i < queries->len; i++)
        g_string_append_printf(ids, "%s ", g_array_index(queries, Query, i).strategy->id);
    return g_strchomp(g_string_free(ids, FALSE));
}

static void test_default_strategies(void)
{
    static const char *const cases[][4] = {
        {"graph", INCONSISTENT, "auto", "bfs dfs ucs greedy astar"},
        {"graph", INCONSISTENT, "iddfs", "iddfs"},
        {"graph", "S-A:2 A-G:1", "auto", "bfs dfs ucs"},
        {"graph", "S-A A-G", "auto", "bfs dfs"},
        {"graph", "X-Y start=X", "auto", "bfs dfs"},
        {"gametree", NULL, "auto", "minimax alphabeta"},
        {"queens", NULL, "exact-cover", "backtrack"},
        {"coins", NULL, "auto", "and-or"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *ids = ids_of_default(cases[i][0], cases[i][1], cases[i][2]);
        g_assert_cmpstr(ids, ==, cases[i][3]);
    }
}

/* The two graphs have the same labels, and differ in where the edges go. So one has a short
 * search and an admissible h, and the other has neither. */
static void test_blanks_do_not_depend_on_the_answer(void)
{
    static const char *const graphs[] = {"S>A:1 A>B:2 B>G:3 h(A)=4" PLACES,
                                         "S>G:1 B>S:2 A>B:3 h(A)=4" PLACES};
    g_autofree char *first = NULL;

    for (gsize i = 0; i < G_N_ELEMENTS(graphs); i++) {
        g_autoptr(ExportSource) source = source_of("graph", graphs[i], "", "auto");
        g_autoptr(GPtrArray) strategies = homework_strategies(source->start);
        source->queries = g_array_new(FALSE, FALSE, sizeof(Query));
        for (guint j = 0; j < strategies->len; j++)
            g_array_append_val(source->queries, ((Query){.strategy = strategies->pdata[j]}));
        g_autofree char *words = words_of(source, &export_worksheet);
        const char *below_picture = strstr(words, "The search starts at S.");

        g_assert_null(strstr(words, "admissible"));
        g_assert_null(strstr(words, "overestimate"));
        g_assert_null(strstr(words, "→"));
        g_assert_nonnull(below_picture);
        if (first == NULL)
            first = g_strdup(below_picture);
        g_assert_cmpstr(below_picture, ==, first);
    }
}

static GBytes *pixels_of(const ExportSource *source)
{
    g_autoptr(Export) export = export_of(source, &export_worksheet);
    Preview preview = {0};
    g_assert_true(export_preview(export, 0, &preview, NULL));
    GBytes *pixels = g_bytes_new(cairo_image_surface_get_data(preview.image),
                                 (gsize)cairo_image_surface_get_stride(preview.image) *
                                     cairo_image_surface_get_height(preview.image));
    cairo_surface_destroy(preview.image);
    return pixels;
}

static void test_the_false_coin_does_not_show(void)
{
    g_autoptr(ExportSource) one = source_of("coins", NULL, "coin=3", "auto");
    g_autoptr(ExportSource) other = source_of("coins", NULL, "coin=9", "auto");
    g_autoptr(GBytes) first = pixels_of(one);
    g_autoptr(GBytes) second = pixels_of(other);
    g_assert_false(position_equal(one->start, other->start));
    g_assert_true(g_bytes_equal(first, second));
}

static void test_the_order_of_children_is_stated(void)
{
    g_autoptr(ExportSource) graph = source_of("graph", "S>B S>A B>G B>A" PLACES, "", "dfs");
    g_autofree char *children = words_of(graph, &export_worksheet);
    assert_contains(children, "B: G, A.   S: B, A.");

    g_autoptr(ExportSource) tiles = source_of("sliding", CLASSROOM, "", "bfs");
    tiles->query.options.order = ORDER_REVERSE;
    g_autofree char *moves = words_of(tiles, &export_worksheet);
    assert_contains(moves, "R  L  D  U");
}

static void test_a_long_note_is_whole(void)
{
    g_autoptr(ExportSource) source = source_of("graph", INCONSISTENT, "", "bfs");
    GString *note = g_string_new("<b>Week 2</b> & more\r\n\n");
    for (int i = 0; i < 900; i++)
        g_string_append_printf(note, "word%d ", i);
    source->note = g_strdup(note->str);
    source->is_shuffled = TRUE;
    source->shuffle_seed = 17;
    g_string_free(note, TRUE);

    for (gsize i = 0; i < G_N_ELEMENTS(sheets); i++) {
        g_autoptr(Export) export = export_of(source, sheets[i]);
        g_autofree char *words = words_of(source, sheets[i]);
        assert_reads_well(export);
        assert_contains(words, "<b>Week 2</b> & more");
        g_assert_cmpuint(count_of(words, "word"), ==, 900);
        g_assert_cmpuint(export->pages, >, 1);
        g_assert_cmpuint(count_of(words, "Sheet 17 "), ==, export->pages);
        g_assert_cmpuint(count_of(words, " Name "), ==,
                         sheets[i] == &export_worksheet ? export->pages : 0);
    }
}

static void test_a_table_runs_over_pages(void)
{
    g_autoptr(ExportSource) source = source_of("sliding", NULL, "", "astar");
    source->query.options.limits.nodes = 60;
    g_autoptr(Export) key = export_of(source, &export_answers);
    g_autofree char *words = words_of(source, &export_answers);

    assert_reads_well(key);
    g_assert_cmpuint(key->pages, >, 5);
    g_assert_cmpuint(count_of(words, "Step Node Queue afterwards"), >=, key->pages - 1);
    assert_contains(words, "The worksheet stops at step 60.");
    assert_contains(words, "27, which is the cheapest");

    g_autoptr(Export) sheet = export_of(source, &export_worksheet);
    assert_contains(sheet->remark, "goes on past step 60");
}

static void test_a_game_tree(void)
{
    g_autoptr(ExportSource) source = source_of("gametree", NULL, "", "alphabeta");
    g_autofree char *key = words_of(source, &export_answers);
    g_autofree char *sheet = words_of(source, &export_worksheet);

    assert_contains(key, "Leaves read E1, E2, F1, G1, G2 ");
    assert_contains(key, "Cuts Below F: F2 (7 ≥ β = 4) Below B: H (3 ≤ α = 4) ");
    assert_contains(key, "Value 4 Best move MAX to A ");
    assert_contains(sheet, "Leaves read Cuts Value Best move ");
    g_assert_null(strstr(sheet, "α ="));
    g_assert_null(strstr(sheet, " of 8"));
}

static void assert_refused(const ExportSource *source, const char *message)
{
    for (gsize i = 0; i < G_N_ELEMENTS(sheets); i++) {
        SearchMonitor monitor = {0};
        g_autoptr(GError) error = NULL;
        g_assert_null(
            export_make(sheets[i], source, FORMAT_PDF, &(ExportMonitor){&monitor, NULL}, &error));
        assert_contains(error->message, message);
    }
}

static void test_refusals(void)
{
    g_autoptr(ExportSource) large = source_of("gametree", NULL, "levels=5 branching=4", "auto");
    assert_refused(large, "too small to read");

    g_autoptr(ExportSource) source = source_of("queens", NULL, "", "auto");
    source->query.options.order = ORDER_RANDOM;
    assert_refused(source, "random move order");
    source->queries = g_array_new(FALSE, FALSE, sizeof(Query));
    assert_refused(source, "at least one");
    g_array_append_val(source->queries, ((Query){.strategy = &strategy_exact_cover}));
    assert_refused(source, "no steps");
}

static ExportSource *source_with(const char *puzzle, const char *text, const char *strategy,
                                 const char *options)
{
    g_autoptr(Position) start = position_of(puzzle_find(puzzle), text, "", NULL);
    Query query = query_of(start, strategy, options);
    return export_source_new(start, &query);
}

static char *words_with(const ExportView *view, const char *puzzle, const char *text,
                        const char *strategy, const char *options)
{
    g_autoptr(ExportSource) source = source_with(puzzle, text, strategy, options);
    return words_of(source, view);
}

static void test_an_early_goal_has_no_step(void)
{
    g_autofree char *bfs = words_with(&export_answers, "graph", "S-A S-B S-C A-G A-D B-E", "bfs",
                                      "goal-test=generate");
    assert_contains(bfs, "2 A B, C, G The child G is a goal, so the search ends. "
                         "Order of expansion S, A Path S → A → G ");

    g_autofree char *dfs =
        words_with(&export_answers, "graph", "S-A S-G A-B", "dfs", "goal-test=generate");
    assert_contains(dfs, "test all its children");
    assert_contains(dfs,
                    "1 S S The child G is a goal, so the search ends. Order of expansion S Path");

    g_autofree char *layers =
        words_with(&export_answers, "graph", "S-A S-B A-C A-G", "frontier", "");
    assert_contains(layers, "3 B C, G The new layer has the goal G, so the search ends. "
                            "Order of expansion S, A, B Path");
}

static void test_h_is_given(void)
{
    g_autofree char *none =
        words_with(&export_worksheet, "graph", "S-A:2 A-G:3 S-G:9", "astar", "");
    g_autofree char *some = words_with(&export_worksheet, "graph", INCONSISTENT, "greedy", "");
    assert_contains(none, "h is 0 at every node");
    g_assert_null(strstr(some, "h is 0"));

    g_autofree char *towers = words_with(&export_worksheet, "hanoi", "AAA", "astar", "");
    g_assert_cmpuint(count_of(towers, "h("), ==, 27);
    assert_contains(towers, "h(AAA) = 5.");
    assert_contains(towers, "h(CCC) = 0.");

    g_autofree char *tiles = words_with(&export_worksheet, "sliding", CLASSROOM, "astar", "");
    assert_contains(tiles, "Here are examples of “Manhattan distance”.");
}

static void test_the_evaluation_is_given(void)
{
    /* X in the centre leaves O 4 open lines, and O on an edge leaves X 6. */
    g_autofree char *words =
        words_with(&export_worksheet, "tictactoe", NULL, "alphabeta", "depth=2");
    g_assert_cmpuint(count_of(words, " e("), ==, 72);
    assert_contains(words, "e(5 2) = +0.2.");

    g_autoptr(ExportSource) deep = source_with("tictactoe", NULL, "alphabeta", "depth=3");
    assert_refused(deep, "define the function in the document’s note");
    deep->note = g_strdup("Count the open lines.");
    g_autoptr(Export) sheet = export_of(deep, &export_worksheet);
    assert_contains(sheet->remark, "does not define the evaluation function");
}

static void test_the_goals_side_is_stated(void)
{
    g_autofree char *words =
        words_with(&export_answers, "graph", "S>A:1 S>B:1 S>C:1 S>D:1 A>X:2 B>Y:2 Y>G:1 X>G:1",
                   "bidirectional", "");
    assert_contains(words, "follows arrows backwards");
    assert_contains(words, "G: Y, X.");
    assert_contains(words, "The best meeting is now at X, and costs 4.");
}

static void test_all_paths_are_listed(void)
{
    static const char *const strategies[] = {"bfs",   "dfs",   "ucs",
                                             "astar", "iddfs", "bidirectional"};
    for (gsize i = 0; i < G_N_ELEMENTS(strategies); i++) {
        g_autofree char *key = words_with(&export_answers, "graph", "S-A S-B A-G B-G",
                                          strategies[i], "find=all goal-test=generate");
        assert_contains(key, "Paths S → A → G S → B → G ");
    }
}

static void test_only_what_can_be_answered_is_asked(void)
{
    g_autofree char *opening = words_with(&export_worksheet, "tictactoe", NULL, "auto", "");
    g_autofree char *ending = words_with(&export_worksheet, "tictactoe", "XOX/OXO/O..", "auto", "");
    g_assert_null(strstr(opening, "est move"));
    assert_contains(ending, "Value Best move");

    g_autoptr(ExportSource) source = source_of("sliding", NULL, "", "auto");
    g_autoptr(Export) sheet = export_of(source, &export_worksheet);
    g_autofree char *words = words_of(source, &export_worksheet);
    g_assert_null(strstr(words, "Path Cost"));
    g_assert_cmpuint(count_of(sheet->remark, "goes on past step 8"), ==, 4);
    assert_contains(sheet->remark, "A* search");
}

static void test_paper_is_not_wasted(void)
{
    g_autoptr(ExportSource) tree = source_of("gametree", NULL, "levels=3 branching=3", "auto");
    g_autoptr(Export) key = export_of(tree, &export_answers);
    g_assert_cmpuint(key->pages, ==, 2);

    g_autoptr(ExportSource) couples = source_of("couples", NULL, "", "auto");
    g_autoptr(Export) sheet = export_of(couples, &export_worksheet);
    g_autofree char *words = words_of(couples, &export_worksheet);
    assert_contains(words, " 13 14 Order of expansion");
    g_assert_cmpuint(sheet->pages, <=, 5);
}

/* A longer and longer note moves the table across the end of the page. */
static void test_no_page_has_a_scrap_of_a_table(void)
{
    g_autoptr(GString) note = g_string_new(NULL);
    for (int lines = 0; lines < 30; lines++) {
        g_autoptr(ExportSource) source = source_of("graph", INCONSISTENT, "", "ucs");
        source->query.options.limits.nodes = 20;
        source->note = g_strdup(g_string_append(note, "A line.\n")->str);
        g_autoptr(Export) sheet = export_of(source, &export_worksheet);
        for (guint page = 0; page < sheet->pages; page++) {
            g_autofree char *words = words_of_page(sheet, page);
            if (strstr(words, "|1. Uniform-cost search|") != NULL)
                assert_contains(words, "|1|2|3|4|");
            if (strstr(words, "|Cost|") != NULL)
                assert_contains(words, "|17|18|19|20|");
        }
    }
}

static char *output_of(const char *command)
{
    char *out = NULL;
    g_autofree char *errors = NULL;
    int status = 0;
    g_assert_true(g_spawn_command_line_sync(command, &out, &errors, &status, NULL));
    g_assert_cmpstr(errors, ==, "");
    g_assert_cmpint(status, ==, 0);
    return out;
}

/* Exports with the command line, and reads the file back with Poppler. */
static char *printed(const char *view)
{
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *path = g_build_filename(folder, "sheet.pdf", NULL);
    g_autofree char *file = g_shell_quote(path);
    g_autofree char *program = g_shell_quote(g_getenv("EDAGARI_CLI"));
    g_autofree char *export = g_strdup_printf(
        "%s export graph '%s' --strategy ucs,astar --reopen no --view %s --output %s", program,
        INCONSISTENT, view, file);
    g_autofree char *read = g_strdup_printf("pdftotext -layout %s -", file);
    g_autoptr(GRegex) spaces = g_regex_new("\\s+", 0, 0, NULL);

    g_free(output_of(export));
    g_autofree char *raw = output_of(read);
    /* Poppler keeps or drops the spaces between single characters as it sees fit. */
    g_autoptr(GString) text = g_string_new(raw);
    g_string_replace(text, " → ", "→", 0);
    g_assert_cmpint(g_remove(path), ==, 0);
    g_assert_cmpint(g_rmdir(folder), ==, 0);
    return g_regex_replace_literal(spaces, text->str, -1, 0, " ", 0, NULL);
}

static void test_the_files_read_back(void)
{
    g_autofree char *key = printed("answers");
    assert_contains(key,
                    "1 S (0) A (1), B (3) 2 A (1) B (2) 3 B (2) G (5) 4 G (5) This is a goal.");
    assert_contains(key, "Path S→A→B→G Cost 5, which is the cheapest");
    assert_contains(key, "1 S (0 = 0 + 0) B (3 = 3 + 0), A (5 = 1 + 4) "
                         "2 B (3 = 3 + 0) A (5 = 1 + 4), G (6 = 6 + 0) "
                         "3 A (5 = 1 + 4) G (6 = 6 + 0) ");
    assert_contains(key, "Order of expansion S, B, A, G (the goal) Path S→B→G "
                         "Cost 6, which is not the cheapest: that costs 5.");
    assert_contains(key, "none is reopened");
    assert_contains(key, "Page 1 of ");

    g_autofree char *sheet = printed("worksheet");
    assert_contains(sheet, "1. Uniform-cost search");
    assert_contains(sheet, "2. A* search");
    assert_contains(sheet, "1 2 3 4 5 6 7 8 Order of expansion Path Cost");
    g_assert_null(strstr(sheet, "cheapest"));
    g_assert_null(strstr(sheet, "consistent"));
    g_assert_null(strstr(sheet, "→"));
}

static void test_a_goal_prints_legibly(void)
{
    g_autoptr(ExportSource) source = source_of("hanoi", NULL, NULL, "bfs");
    g_autoptr(Export) sheet = export_of(source, &export_worksheet);
    g_autoptr(GArray) log = text_of_page(sheet, 0);
    g_assert_cmpfloat(text_log_smallest(log) * 72 / 96, >=, 7);
}

static void test_each_page_has_its_own_png(void)
{
    g_autoptr(ExportSource) source = source_of("jugs", NULL, NULL, "auto");
    g_autoptr(Export) sheet = export_of(source, &export_worksheet);
    ExportMonitor monitor = {&(SearchMonitor){0}, NULL};
    g_autoptr(GBytes) first = export_render_png(sheet, 0, &monitor, NULL);
    g_autoptr(GBytes) second = export_render_png(sheet, 1, &monitor, NULL);
    g_assert_cmpmem(g_bytes_get_data(first, NULL), 4, "\x89PNG", 4);
    g_assert_false(g_bytes_equal(first, second));
}

static void test_a_class_set_has_each_seeds_sheet(void)
{
    g_autoptr(ExportSource) source = source_of("graph", NULL, "", "astar");
    source->class_set.view = &export_answers;
    source->class_set.size = 3;
    g_autoptr(Export) set = export_of(source, &export_class_set);
    guint page = 0;

    for (guint32 seed = 1; seed <= 3; seed++) {
        g_autoptr(Position) start = position_shuffle_by_seed(source->start, seed, NULL);
        g_autoptr(ExportSource) own = export_source_new(start, &source->query);
        own->is_shuffled = TRUE;
        own->shuffle_seed = seed;
        g_autoptr(Export) sheet = export_of(own, &export_answers);
        for (guint number = 0; number < sheet->pages; number++) {
            g_autofree char *alone = words_of_page(sheet, number);
            g_autofree char *in_set = words_of_page(set, page++);
            g_assert_cmpstr(in_set, ==, alone);
        }
    }
    g_assert_cmpuint(set->pages, ==, page);
}

static void test_a_game_with_no_end(void)
{
    g_autoptr(ExportSource) source =
        source_of("shogi", "startpos", "evaluation=material", "alphabeta");
    g_autoptr(Export) key = export_of(source, &export_answers);
    g_autofree char *words = words_of(source, &export_worksheet);

    g_assert_cmpuint(key->pages, <=, 2);
    assert_contains(words, "An estimate is in points");
    assert_contains(words, "likewise: ▲P-5c");
    assert_contains(words, "e(▲Rx1b)");
    g_assert_null(strstr(words, "1e1b"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_test_for_each_puzzle("/worksheet/reads-well", test_every_puzzle_reads_well);
    g_test_add_func("/worksheet/default-strategies", test_default_strategies);
    g_test_add_func("/worksheet/same-blanks", test_blanks_do_not_depend_on_the_answer);
    g_test_add_func("/worksheet/false-coin", test_the_false_coin_does_not_show);
    g_test_add_func("/worksheet/order-of-children", test_the_order_of_children_is_stated);
    g_test_add_func("/worksheet/long-note", test_a_long_note_is_whole);
    g_test_add_func("/worksheet/long-table", test_a_table_runs_over_pages);
    g_test_add_func("/worksheet/game-tree", test_a_game_tree);
    g_test_add_func("/worksheet/refusals", test_refusals);
    g_test_add_func("/worksheet/early-goal", test_an_early_goal_has_no_step);
    g_test_add_func("/worksheet/h", test_h_is_given);
    g_test_add_func("/worksheet/evaluation", test_the_evaluation_is_given);
    g_test_add_func("/worksheet/goals-side", test_the_goals_side_is_stated);
    g_test_add_func("/worksheet/all-paths", test_all_paths_are_listed);
    g_test_add_func("/worksheet/answerable", test_only_what_can_be_answered_is_asked);
    g_test_add_func("/worksheet/paper", test_paper_is_not_wasted);
    g_test_add_func("/worksheet/split-table", test_no_page_has_a_scrap_of_a_table);
    g_test_add_func("/worksheet/files", test_the_files_read_back);
    g_test_add_func("/worksheet/a-goal-prints-legibly", test_a_goal_prints_legibly);
    g_test_add_func("/worksheet/each-page-has-its-own-png", test_each_page_has_its_own_png);
    g_test_add_func("/worksheet/a-class-set-has-each-seeds-sheet",
                    test_a_class_set_has_each_seeds_sheet);
    g_test_add_func("/worksheet/a-game-with-no-end", test_a_game_with_no_end);
    return g_test_run();
}
