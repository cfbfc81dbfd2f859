/* Exports, as other programs read them: librsvg, Poppler and Graphviz. */
#include "contract/contract.h"
#include "export/render.h"
#include "support/exports.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>

#define AWKWARD_GRAPH                                                                              \
    "S>\"<b>&\\\"\" \"<b>&\\\"\">\"=1+1\" \"=1+1\">東京 東京>\"\\\\N&lt;\" \"\\\\N&lt;\">G"
static const char *const awkward_names[] = {"<b>&\"", "=1+1", "東京", "\\N&lt;"};

static SearchMonitor monitor;
static const ExportMonitor export_monitor = {&monitor, NULL};

static void save(const ExportSource *source, const ExportView *view, const char *name)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GFile) file = g_file_new_for_path(name);
    g_autoptr(Export) export =
        export_make(view, source, format_of_file(name), &export_monitor, &error);
    g_assert_no_error(error);
    export_save(export, file, &export_monitor, &error);
    g_assert_no_error(error);
}

static char *contents(const char *name)
{
    char *text = NULL;
    g_assert_true(g_file_get_contents(name, &text, NULL, NULL));
    return text;
}

static char *output_of(const char *command)
{
    char *out = NULL;
    int status = 0;
    g_assert_true(g_spawn_command_line_sync(command, &out, NULL, &status, NULL));
    g_assert_cmpint(status, ==, 0);
    return out;
}

static guint count_of(const char *text, const char *part)
{
    g_auto(GStrv) pieces = g_strsplit(text, part, -1);
    return g_strv_length(pieces) - 1;
}

static void limit_file_size(G_GNUC_UNUSED void *unused)
{
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, 20});
}

static void assert_cli(const char *arguments, GSpawnChildSetupFunc setup, int expected,
                       const char *message)
{
    g_autofree char *program = g_shell_quote(g_getenv("EDAGARI_CLI"));
    g_autofree char *command = g_strjoin(" ", program, "export", arguments, NULL);
    g_auto(GStrv) argv = NULL;
    g_autofree char *errors = NULL;
    int status = 0;

    g_assert_true(g_shell_parse_argv(command, NULL, &argv, NULL));
    g_assert_true(g_spawn_sync(NULL, argv, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, setup, NULL, NULL,
                               &errors, &status, NULL));
    assert_contains(errors, message);
    g_assert_true(WIFEXITED(status));
    g_assert_cmpint(WEXITSTATUS(status), ==, expected);
}

/* Readers */

static void note_element(G_GNUC_UNUSED GMarkupParseContext *context, const char *name,
                         G_GNUC_UNUSED const char **attributes, G_GNUC_UNUSED const char **values,
                         void *outline, G_GNUC_UNUSED GError **error)
{
    g_string_append_printf(outline, "\n%s ", name);
}

static void note_text(G_GNUC_UNUSED GMarkupParseContext *context, const char *text, gsize length,
                      void *outline, G_GNUC_UNUSED GError **error)
{
    g_string_append_len(outline, text, (gssize)length);
}

/* A line for each element: its name, a space and its text. */
static char *outline_of(const char *xml)
{
    static const GMarkupParser parser = {.start_element = note_element, .text = note_text};
    GString *outline = g_string_new(NULL);
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, outline, NULL);
    g_assert_true(g_markup_parse_context_parse(context, xml, -1, NULL));
    g_assert_true(g_markup_parse_context_end_parse(context, NULL));
    return g_string_free(outline, FALSE);
}

/* The cells of one column, each followed by "|". It also checks the file against RFC 4180. */
static char *column_of(const char *name, const char *head)
{
    g_autofree char *csv = contents(name);
    g_autoptr(GRegex) field = g_regex_new("(?|\"((?:[^\"]|\"\")*)\"|([^\",\r\n]*))(,|\r\n)",
                                          G_REGEX_ANCHORED | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    GString *cells = g_string_new(NULL);
    int column = 0, wanted = -1, width = 0, end = 0;

    g_assert_true(g_str_has_prefix(csv, "\ufeff"));
    const char *table = csv + strlen("\ufeff");
    for (g_regex_match(field, table, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autoptr(GString) cell = g_string_new(NULL);
        g_autofree char *raw = g_match_info_fetch(match, 1);
        g_string_replace(g_string_assign(cell, raw), "\"\"", "\"", 0);
        if (width == 0 && g_str_equal(cell->str, head))
            wanted = column;
        else if (column == wanted)
            g_string_append_printf(cells, "%s|", cell->str);
        column++;
        g_match_info_fetch_pos(match, 0, NULL, &end);
        if (table[end - 1] == '\n') {
            g_assert_true(width == 0 || width == column);
            width = column;
            column = 0;
        }
    }
    g_assert_cmpstr(table + end, ==, "");
    g_assert_cmpint(wanted, >=, 0);
    return g_string_free(cells, FALSE);
}

static void assert_column(const char *name, const char *head, const char *expected)
{
    g_autofree char *cells = column_of(name, head);
    g_assert_cmpstr(cells, ==, expected);
}

enum { GRID = 12, CELLS = GRID * GRID };

/* Divides a PNG file into a coarse grid, and measures how dark each cell is in the red channel,
 * from 0 for the white background to 255. */
static void read_shades(const char *name, double shades[CELLS])
{
    cairo_surface_t *image = cairo_image_surface_create_from_png(name);
    g_assert_cmpint(cairo_surface_status(image), ==, CAIRO_STATUS_SUCCESS);
    int width = cairo_image_surface_get_width(image),
        height = cairo_image_surface_get_height(image);
    const guint32 *pixels = (const void *)cairo_image_surface_get_data(image);

    g_assert_cmphex(pixels[width + 1], ==, 0xffffffff);
    memset(shades, 0, CELLS * sizeof *shades);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            shades[y * GRID / height * GRID + x * GRID / width] +=
                (255 - (pixels[y * width + x] >> 16 & 255)) * (double)CELLS / width / height;
    cairo_surface_destroy(image);
}

static void assert_same_picture(const char *name, const char *other)
{
    double shades[CELLS], others[CELLS], ink = 0, difference = 0;
    read_shades(name, shades);
    read_shades(other, others);
    for (guint cell = 0; cell < CELLS; cell++) {
        ink += shades[cell];
        difference += ABS(shades[cell] - others[cell]);
    }
    g_assert_cmpfloat(ink / CELLS, >, 2);
    g_assert_cmpfloat(difference / ink, <, 0.15);
}

/* Tests */

static void test_every_view(const void *data)
{
    const Puzzle *puzzle = data;
    const PositionSpec *small = &contract_of(puzzle)->export_position;
    g_autoptr(ExportSource) source = source_of(puzzle->id, small->text, small->settings, "auto");
    if (position_game(source->start) != NULL) {
        source->query = query_of(source->start, "alphabeta", "depth=3");
        source->compared = source->query.options;
    }
    for (const ExportView *const *view = export_views; *view != NULL; view++) {
        if (!export_view_fits(*view, source->start))
            continue;
        g_test_message("%s %s", puzzle->id, (*view)->id);
        if (formats_include((*view)->formats, FORMAT_SVG)) {
            save(source, *view, "a.svg");
            g_autofree char *svg = contents("a.svg");
            g_autofree char *outline = outline_of(svg);
            g_assert_cmpuint(count_of(outline, "\npath "), >, 5);
            g_assert_cmpuint(count_of(outline, "\nimage "), ==, 0);
        }
        if (formats_include((*view)->formats, FORMAT_DOT)) {
            save(source, *view, "a.dot");
            g_autofree char *graph = output_of("dot -Tplain a.dot");
            guint nodes = count_of(graph, "\nnode "), edges = count_of(graph, "\nedge ");
            g_assert_cmpuint(nodes, >, 1);
            g_assert_true(*view == &export_tree ? edges == nodes - 1 : edges >= nodes - 1);
        }
        if (formats_include((*view)->formats, FORMAT_CSV)) {
            save(source, *view, "a.csv");
            g_autofree char *cells =
                column_of("a.csv", *view == &export_compare ? "Result" : "Depth");
            g_assert_cmpuint(count_of(cells, "|"), >, 1);
        }
    }
}

static void test_three_formats_show_one_picture(void)
{
    g_autoptr(ExportSource) source = source_of("hanoi", "AA", "", "bfs");
    for (const ExportView *const *view = export_views; *view != NULL; view++) {
        if (!formats_include((*view)->formats, FORMAT_SVG) ||
            !export_view_fits(*view, source->start))
            continue;
        save(source, *view, "a.png");
        save(source, *view, "a.svg");
        save(source, *view, "a.pdf");
        g_free(output_of("rsvg-convert a.svg -o svg.png"));
        g_free(output_of("pdftoppm -png -r 96 -singlefile a.pdf pdf"));
        assert_same_picture("a.png", "svg.png");
        assert_same_picture("a.png", "pdf.png");
    }
}

static char *pdf_text_of(const ExportSource *source, const ExportView *view)
{
    save(source, view, "a.pdf");
    return g_strdelimit(output_of("pdftotext -raw a.pdf -"), "\n", ' ');
}

/* Checks that the text has the moves of the optimal solution in order, and returns the rest. */
static const char *find_tower_moves(const char *text, guint disks, char from, char to, char spare)
{
    if (disks == 0)
        return text;
    g_autofree char *move = g_strdup_printf("Disk %u from %c to %c", disks, from, to);
    text = strstr(find_tower_moves(text, disks - 1, from, spare, to), "Disk ");
    g_assert_true(text != NULL && g_str_has_prefix(text, move));
    return find_tower_moves(text + 1, disks - 1, spare, to, from);
}

static void test_a_sheet_has_every_move_in_order(void)
{
    g_autoptr(ExportSource) source = source_of("hanoi", "AAAAAA", "", "auto");
    g_autofree char *words = pdf_text_of(source, &export_solution);
    g_assert_null(strstr(find_tower_moves(words, 6, 'A', 'C', 'B'), "Disk "));
    assert_contains(words, "Solved in 63 moves");
    assert_contains(words, "page 2 of 2");
}

static void test_a_board_at_a_step(void)
{
    g_autoptr(ExportSource) source = source_of("sliding", "1 2 3/4 5 6/0 7 8", "", "bfs");
    g_autofree char *start = pdf_text_of(source, &export_board);
    source->step = 3;
    g_autofree char *first_child = pdf_text_of(source, &export_board);
    assert_contains(start, "1 2 3 4 5 6 7 8");
    assert_contains(first_child, "1 2 3 5 6 4 7 8");
    g_assert_null(strstr(start, "Breadth-first"));
}

static void test_a_slide_says_what_it_shows(void)
{
    g_autoptr(ExportSource) source = source_of("graph", "S-A S-B B-G", "", "dfs");
    source->step = 2;
    for (const ExportView *const *view = export_views; *view != NULL; view++) {
        if (!(*view)->follows_step)
            continue;
        g_autofree char *words = pdf_text_of(source, *view);
        assert_contains(words, "Graph ");
        assert_contains(words, "Depth-first search");
        assert_contains(words, "step 1 of ");
        assert_contains(words, "Visit 1 enters S");
        assert_contains(words, *view == &export_layers ? "held by frontier" : "current node");
    }
}

static void test_a_heading_has_what_thumbnails_leave_out(void)
{
    const ExportView *views[] = {&export_tree, &export_states, &export_solution};
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        const Contract *contract = contract_of(entry->puzzle);
        const PositionSpec *small = &contract->export_position;
        if (contract->export_heading == NULL)
            continue;
        g_autoptr(ExportSource) source =
            source_of(entry->puzzle->id, small->text, small->settings, "auto");
        for (gsize i = 0; i < G_N_ELEMENTS(views); i++) {
            if (!export_view_fits(views[i], source->start))
                continue;
            g_autofree char *words = pdf_text_of(source, views[i]);
            assert_contains(words, contract->export_heading);
        }
    }
}

static void test_every_dropped_node_has_its_reason(void)
{
    g_autoptr(ExportSource) source = source_of("queens", NULL, "size=4", "backtrack");
    source->tree.shows_dropped = TRUE;
    g_autofree char *words = pdf_text_of(source, &export_tree);
    g_assert_cmpuint(count_of(words, "column") + count_of(words, "diagonal"), ==, 18);
}

static void test_a_leaf_has_its_value_once(void)
{
    g_autoptr(ExportSource) source = source_of("gametree", "[77,88]", "", "minimax");
    g_autofree char *words = pdf_text_of(source, &export_tree);
    g_assert_cmpuint(count_of(words, "77"), ==, 1);
    g_assert_cmpuint(count_of(words, "88"), ==, 2); /* The root also has this value. */
}

static void test_a_sheet_says_which_solution(void)
{
    assert_cli("queens --size 4 --find all --view solution --output a.pdf", NULL, 0, "only one");
    g_autofree char *words = output_of("pdftotext -raw a.pdf -");
    assert_contains(words, "Solution 1 of 2");
}

static void test_a_note_is_the_question(void)
{
    assert_cli("graph --view worksheet --note '<b>Why?</b>' --output a.pdf", NULL, 0, "");
    g_autofree char *words = output_of("pdftotext -raw a.pdf -");
    assert_contains(words, "<b>Why?</b>");
    assert_cli("graph --view board --note Why --output a.pdf", NULL, 2, "--note does not apply");
}

static void test_file_names(void)
{
    const struct {
        const char *stem, *strategy;
        const ExportView *view;
        Instant step;
        const char *name;
    } cases[] = {
        {NULL, "bfs", &export_board, 0, "graph-board.svg"},
        {NULL, "auto", &export_tree, 0, "graph-tree.svg"},
        {"演習", "dfs", &export_solution, 5, "演習-dfs-solution.svg"},
        {"week2", "bfs", &export_board, 5, "week2-bfs-board-step-04.svg"},
        {"week2 bfs", "bfs", &export_tree, 0, "week2 bfs-tree.svg"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(ExportSource) source = source_of("graph", NULL, "", cases[i].strategy);
        source->step = cases[i].step;
        g_autofree char *name = export_file_name(cases[i].view, source, cases[i].stem, FORMAT_SVG);
        g_assert_cmpstr(name, ==, cases[i].name);
    }
}

static void test_a_board_in_play_keeps_its_secret(void)
{
    g_autoptr(ExportSource) source = source_of("coins", NULL, "", "auto");
    g_autofree char *edited = pdf_text_of(source, &export_board);
    source->snapshot.is_in_play = TRUE;
    g_autofree char *played = pdf_text_of(source, &export_board);
    assert_contains(edited, "Solve must find");
    g_assert_null(strstr(played, "Solve must find"));
}

static void test_graphs(void)
{
    g_autoptr(ExportSource) towers = source_of("hanoi", "AAA", "", "bfs");
    save(towers, &export_states, "a.dot");
    g_autofree char *states = output_of("dot -Tplain a.dot");
    g_assert_cmpuint(count_of(states, "\nnode "), ==, 27);
    g_assert_cmpuint(count_of(states, "\nedge "), ==, 39);
    g_assert_cmpuint(count_of(states, " solid #3584e4\n"), ==, 7);

    g_autoptr(ExportSource) graph = source_of("graph", "S-A S-B A-B A-C B-G", "", "bfs");
    g_autoptr(ExportSource) game =
        source_of("gametree", "[[3,12,8],[2,4,6],[14,5,2]]", "", "alphabeta");
    const struct {
        ExportSource *source;
        Instant step;
        gboolean shows_dropped;
        guint nodes;
        guint noted;
        const char *note;
    } trees[] = {
        {graph, 0, FALSE, 5, 1, "#5\\nG"},
        {graph, 0, TRUE, 10, 5, "seen before"},
        {graph, 4, FALSE, 3, 2, "dashed"},
        {game, 0, FALSE, 13, 2, "\\ncut"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(trees); i++) {
        trees[i].source->step = trees[i].step;
        trees[i].source->tree.shows_dropped = trees[i].shows_dropped;
        save(trees[i].source, &export_tree, "a.dot");
        g_autofree char *tree = output_of("dot -Tplain a.dot");
        g_assert_cmpuint(count_of(tree, "\nnode "), ==, trees[i].nodes);
        g_assert_cmpuint(count_of(tree, trees[i].note), ==, trees[i].noted);
    }
}

static void test_tables(void)
{
    g_autoptr(ExportSource) towers = source_of("hanoi", "AAA", "", "bfs");
    save(towers, &export_layers, "a.csv");
    assert_column("a.csv", "New states", "1|2|2|4|2|4|4|8|");
    assert_column("a.csv", "Total", "1|3|5|9|11|15|19|27|");

    g_autoptr(ExportSource) game =
        source_of("gametree", "[[3,12,8],[2,4,6],[14,5,2]]", "", "alphabeta");
    save(game, &export_compare, "a.csv");
    assert_column("a.csv", "Strategy", "Minimax|Alpha-beta|");
    assert_column("a.csv", "Value", "3|3|");
    assert_column("a.csv", "Leaves", "9|7|");

    g_autoptr(ExportSource) small_game = source_of("gametree", "[-2,5]", "", "alphabeta");
    save(small_game, &export_steps, "a.csv");
    assert_column("a.csv", "α", "|−∞|−∞|-2|-2|5|5|5|");

    g_autoptr(ExportSource) graph = source_of("graph", "S>A S>B B>G", "", "bfs");
    save(graph, &export_steps, "a.csv");
    assert_column("a.csv", "Step number", "0|1|2|3|4|5|6|7|");
    assert_column("a.csv", "State", "S|S|A|B|A|B|G|G|");
    assert_column("a.csv", "Queue, from its front", "S||A|A | B|B||G||");
}

static void test_names_stay_text(void)
{
    g_autoptr(ExportSource) source = source_of("graph", AWKWARD_GRAPH, "", "bfs");
    for (const ExportView *const *view = export_views; *view != NULL; view++) {
        if (!formats_include((*view)->formats, FORMAT_SVG) ||
            !export_view_fits(*view, source->start))
            continue;
        save(source, *view, "a.svg");
        g_autofree char *svg = contents("a.svg");
        g_autofree char *outline = outline_of(svg);
        g_assert_null(strstr(outline, "\nb "));
        if (!formats_include((*view)->formats, FORMAT_DOT))
            continue;
        save(source, *view, "a.dot");
        g_autofree char *drawn = output_of("dot -Tsvg a.dot");
        g_autofree char *labels = outline_of(drawn);
        for (gsize i = 0; i < G_N_ELEMENTS(awkward_names); i++) {
            g_autofree char *label = g_strdup_printf("\ntext %s\n", awkward_names[i]);
            assert_contains(labels, label);
        }
    }
    /* Cairo 1.16 leaks as it embeds a Japanese font in a PDF, so another process does that. */
    g_autofree char *usual = g_strdup(g_getenv("ASAN_OPTIONS"));
    g_setenv("ASAN_OPTIONS", "detect_leaks=0", TRUE);
    assert_cli("graph '" AWKWARD_GRAPH "' --view solution --output a.pdf", NULL, 0, "");
    g_setenv("ASAN_OPTIONS", usual != NULL ? usual : "", TRUE);
    g_autofree char *words = output_of("pdftotext -raw a.pdf -");
    for (gsize i = 0; i < G_N_ELEMENTS(awkward_names); i++)
        assert_contains(words, awkward_names[i]);
    g_assert_null(strstr(words, "…"));

    save(source, &export_steps, "a.csv");
    assert_column("a.csv", "State", "S|S|<b>&\"|<b>&\"|'=1+1|'=1+1|東京|東京|\\N&lt;|\\N&lt;|G|G|");
    g_autofree char *sentences = column_of("a.csv", "What happens");
    assert_contains(sentences, "|'=1+1 → 東京");
}

static void test_refusals(void)
{
    const struct {
        const char *arguments;
        int status;
        const char *message;
    } cases[] = {
        {"hanoi --output no.svg", 2, "Give --view one of"},
        {"hanoi --view board --output no.dot", 2, ".svg, .pdf, .png"},
        {"hanoi --view layers --depth 2 --output no.csv", 2, "--depth does not apply"},
        {"hanoi --view solution --step 2 --output no.svg", 2, "--step does not apply"},
        {"hanoi --view board --step all --output no.svg", 2, "ends in .pdf"},
        {"hanoi --view board --step 5-2 --output no.pdf", 2, "must come first"},
        {"hanoi --view board --step -2 --output no.pdf", 2, "a range such as"},
        {"hanoi --view steps --step 2 --output no.csv", 2, "--step does not apply to steps (CSV)"},
        {"hanoi --view board --beside solution --output no.svg", 2, "Give --beside one of"},
        {"hanoi --view tree --radius 2 --output no.svg", 2, "--radius does not apply"},
        {"queens --view board --beside states --output no.svg", 2, "has no view “states”"},
        {"sliding --strategy bfs --view board --step all --output no.pdf", 3, "at most 1,000"},
        {"hanoi --view board --output absent/no.svg", 2, "No such file or directory"},
        {"queens --view states --output no.svg", 2, "has no view “states”"},
        {"queens --size 3 --view solution --output no.svg", 1, "Impossible"},
        {"sliding --view states --output no.svg", 3, "at most 750"},
        {"hanoi --disks 9 --view solution --output no.svg", 3, "at most 300 moves"},
        {"hanoi --disks 11 --view solution --output no.svg", 3, "at most 2,000"},
        {"queens --size 10 --find all --view tree --breadth 9000 --output no.svg", 3,
         "more than 2,500 nodes"},
        {"queens --size 13 --dropped --view tree --breadth 9000 --output no.svg", 3,
         "at most 19,200"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_cli(cases[i].arguments, NULL, cases[i].status, cases[i].message);
    g_assert_false(g_file_test("no.svg", G_FILE_TEST_EXISTS));
}

static void test_a_failed_write_keeps_the_file(void)
{
    const char *arguments = "hanoi --view layers --output kept/a:b.CSV";
    g_mkdir("kept", 0700);
    g_assert_true(g_file_set_contents("kept/a:b.CSV", "before", -1, NULL));
    assert_cli(arguments, limit_file_size, 2, "Could not save “kept/a:b.CSV”: File too large");
    g_autofree char *kept = contents("kept/a:b.CSV");
    g_assert_cmpstr(kept, ==, "before");

    assert_cli(arguments, NULL, 0, "");
    assert_column("kept/a:b.CSV", "Depth", "0|1|2|3|4|5|6|7|");
    g_remove("kept/a:b.CSV");
    g_assert_cmpint(g_rmdir("kept"), ==, 0); /* Nothing else was left in it. */
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_assert_cmpint(g_chdir(folder), ==, 0);
    g_unsetenv("DISPLAY");
    g_unsetenv("WAYLAND_DISPLAY");
    add_test_for_each_puzzle("/export/every-view", test_every_view);
    g_test_add_func("/export/three-formats-show-one-picture", test_three_formats_show_one_picture);
    g_test_add_func("/export/a-sheet-has-every-move-in-order",
                    test_a_sheet_has_every_move_in_order);
    g_test_add_func("/export/a-board-at-a-step", test_a_board_at_a_step);
    g_test_add_func("/export/a-slide-says-what-it-shows", test_a_slide_says_what_it_shows);
    g_test_add_func("/export/a-heading-has-what-thumbnails-leave-out",
                    test_a_heading_has_what_thumbnails_leave_out);
    g_test_add_func("/export/every-dropped-node-has-its-reason",
                    test_every_dropped_node_has_its_reason);
    g_test_add_func("/export/a-leaf-has-its-value-once", test_a_leaf_has_its_value_once);
    g_test_add_func("/export/a-sheet-says-which-solution", test_a_sheet_says_which_solution);
    g_test_add_func("/export/a-note-is-the-question", test_a_note_is_the_question);
    g_test_add_func("/export/file-names", test_file_names);
    g_test_add_func("/export/a-board-in-play-keeps-its-secret",
                    test_a_board_in_play_keeps_its_secret);
    g_test_add_func("/export/graphs", test_graphs);
    g_test_add_func("/export/tables", test_tables);
    g_test_add_func("/export/names-stay-text", test_names_stay_text);
    g_test_add_func("/export/refusals", test_refusals);
    g_test_add_func("/export/a-failed-write-keeps-the-file", test_a_failed_write_keeps_the_file);
    int status = g_test_run();

    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    for (const char *name; (name = g_dir_read_name(files)) != NULL;)
        g_remove(name);
    g_rmdir(folder);
    return status;
}
