/* The States view as a slide and as DOT. */
#include "export/render.h"
#include "support/exports.h"
#include "support/instances.h"

#include <glib/gstdio.h>

#define CORNER_BLANK "0 1 2/3 4 5/6 8 7"

static Export *try_export(const ExportSource *source, const ExportView *view, Format format,
                          GError **error)
{
    SearchMonitor monitor = {0};
    return export_make(view, source, format, &(ExportMonitor){&monitor, NULL}, error);
}

static guint count_in(const char *text, const char *part)
{
    guint count = 0;
    for (const char *at = text; (at = strstr(at, part)) != NULL; at++)
        count++;
    return count;
}

static void assert_fits_its_room(const Export *export)
{
    g_assert_cmpfloat(export->frame.x, <=, export->room.x);
    g_assert_cmpfloat(export->frame.y, <=, export->room.y);
}

/* Only the view's own text is checked, as it may stand beside another's. */
static void assert_part_reads_well(const Export *export)
{
    GArray *log = NULL;
    cairo_t *cr = text_log_context_new(&log);
    export->view->draw(cr, export, export->pages - 1);
    assert_fits_its_room(export);
    assert_no_overlap(log);
    g_assert_cmpfloat(text_log_smallest(log), >=, LEAST_TEXT_SIZE);
    cairo_destroy(cr);
}

static void check_example(const Position *start, StateScope scope)
{
    Query query = query_of(start, "bfs", "");
    g_autoptr(ExportSource) source = export_source_new(start, &query);
    g_autoptr(GError) error = NULL;
    source->states = scope;
    g_autoptr(Export) export = try_export(source, &export_states, FORMAT_PDF, &error);
    if (export == NULL) {
        g_assert_false(scope.has_radius && scope.radius <= 1);
        g_assert_error(error, EXPORT_ERROR, EXPORT_ERROR_LIMIT);
        return;
    }
    assert_fits_its_room(export);
    assert_reads_well(export);

    g_autoptr(ExportSource) half = export_source_copy(source);
    half->beside = &export_board;
    half->step = 40;
    g_autoptr(Export) pair = export_of(half, &export_states);
    assert_part_reads_well(pair);
}

static void test_examples_read_well(const void *data)
{
    static const StateScope scopes[] = {
        {0}, {.all_states = TRUE}, {TRUE, 0, FALSE}, {TRUE, 4, FALSE}};
    const Puzzle *puzzle = data;
    for (const Example *example = puzzle->examples; example->name != NULL; example++) {
        g_autoptr(Position) start = puzzle_load_example(puzzle, example);
        for (gsize i = 0; i < 2 * G_N_ELEMENTS(scopes); i++) {
            g_test_message("%s, case %zu", example->name, i);
            use_japanese(i % 2 == 1);
            check_example(start, scopes[i / 2]);
        }
    }
    use_japanese(FALSE);
}

static void test_cycle_of_the_8_puzzle(void)
{
    g_autoptr(ExportSource) source = source_of("sliding", CORNER_BLANK, NULL, "auto");
    source->states = (StateScope){TRUE, 6, FALSE};
    g_autoptr(Export) export = export_of(source, &export_states);
    g_autofree char *words = words_of_page(export, 0);

    assert_reads_well(export);
    assert_contains(export->caption, "90 within 6 moves");
    assert_contains(export->caption, "cycle through the start has 12 moves");
    assert_contains(words, "|5|20|6|39|");
    /* Each of the twelve boards has a tile 7, and no layer has that depth or size. */
    g_assert_cmpuint(count_in(words, "|7|"), ==, 12);

    g_autoptr(Export) dot = try_export(source, &export_states, FORMAT_DOT, NULL);
    g_assert_cmpuint(count_in(dot->text, " -> "), ==, 90);
    g_assert_cmpuint(count_in(dot->text, "penwidth=2.5"), ==, 12);
    g_assert_cmpuint(count_in(dot->text, "Leads further"), ==, 39);
}

static void test_5_puzzle_gives_its_layers(void)
{
    g_autoptr(ExportSource) source = source_of("sliding", "4 5 0/1 2 3", NULL, "auto");
    g_autoptr(Export) export = export_of(source, &export_states);
    g_autofree char *words = words_of_page(export, 0);
    assert_contains(words, "|13|39|14|44|15|40|");
    assert_contains(words, "|20|6|21|1|");
    assert_contains(words, "|Start|Goal|");
}

static void test_missionaries_in_all(void)
{
    g_autoptr(ExportSource) source = source_of("missionaries", "3,3,1", NULL, "auto");
    source->states.all_states = TRUE;
    g_autoptr(Export) export = export_of(source, &export_states);
    g_autoptr(Export) dot = try_export(source, &export_states, FORMAT_DOT, NULL);
    g_autofree char *words = words_of_page(export, 0);

    assert_contains(export->caption, "32 states in all: 12 unsafe, 16 reachable, 4 neither");
    assert_contains(words, "|12 unsafe|4 unreachable|");
    assert_contains(words, "|unsafe|unreachable|");
    g_assert_cmpuint(count_in(dot->text, "\\nUnsafe"), ==, 12);
    g_assert_cmpuint(count_in(dot->text, "\\nUnreachable"), ==, 4);
}

static void test_two_couples_have_every_label(void)
{
    g_autoptr(ExportSource) source = source_of("couples", "H1 W1 H2 W2 boat", NULL, "auto");
    g_autoptr(Export) export = export_of(source, &export_states);
    g_autofree char *words = words_of_page(export, 0);
    /* Ten edges lie on the two solutions, and two lead nowhere. */
    g_assert_cmpuint(count_in(words, ">|") + count_in(words, "<|"), ==, 12);
}

static void test_deck_keeps_its_places(void)
{
    g_autoptr(ExportSource) source = source_of("missionaries", "3,3,1", NULL, "bfs");
    source->step = 1;
    source->last_step = LAST_STEP;
    g_autoptr(Export) export = export_of(source, &export_states);
    g_autoptr(GArray) first = text_of_page(export, 0);
    g_autoptr(GArray) last = text_of_page(export, export->pages - 1);
    g_autofree char *caption = export_page_caption(export, 3);
    guint i = 0;

    assert_reads_well(export);
    assert_contains(caption, "16 reachable");
    for (; !g_str_equal(g_array_index(first, DrawnText, i).text, "Start"); i++) {
        const DrawnText *before = &g_array_index(first, DrawnText, i);
        gboolean is_kept = FALSE;
        for (guint j = 0; j < last->len; j++) {
            const DrawnText *after = &g_array_index(last, DrawnText, j);
            is_kept |= g_str_equal(before->text, after->text) && before->ink.x == after->ink.x &&
                       before->ink.y == after->ink.y;
        }
        g_assert_true(is_kept);
    }
    g_assert_cmpuint(i, >, 50);
}

static char *output_of(const char *const *argv)
{
    char *output = NULL;
    int status = 0;
    g_assert_true(g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output,
                               NULL, &status, NULL));
    g_assert_true(g_spawn_check_wait_status(status, NULL));
    return output;
}

/* A PDF's later pages reuse the cards of its earlier ones. */
static void test_last_slide_has_its_cards(void)
{
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *path = g_build_filename(folder, "deck.pdf", NULL);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(ExportSource) source =
        source_of("graph", "S-Alpha S-Beta Alpha-G Beta-Zeta", NULL, "bfs");
    SearchMonitor monitor = {0};
    source->step = 1;
    source->last_step = 2;
    g_autoptr(Export) export = export_of(source, &export_states);

    g_assert_true(export_save(export, file, &(ExportMonitor){&monitor, NULL}, NULL));
    g_autofree char *text = output_of((const char *[]){"pdftotext", "-f", "2", path, "-", NULL});
    g_assert_cmpuint(count_in(text, "Zeta"), ==, 1);
    g_assert_true(g_remove(path) == 0 && g_rmdir(folder) == 0);
}

static void test_flag_overrides_document(void)
{
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *input = g_build_filename(folder, "river.edagari", NULL);
    g_autofree char *output = g_build_filename(folder, "river.dot", NULL);
    g_autofree char *dot = NULL;
    g_assert_true(g_file_set_contents(input,
                                      "[Edagari]\nformat=1\npuzzle=missionaries\n"
                                      "[Position]\ntext=3,3,1\n"
                                      "[States]\nradius=5\nall-states=yes\n"
                                      "[Search]\nstrategy=auto\n",
                                      -1, NULL));

    g_free(output_of((const char *[]){g_getenv("EDAGARI_CLI"), "export", "--file", input, "--view",
                                      "states", "--radius", "1", "--output", output, NULL}));
    g_assert_true(g_file_get_contents(output, &dot, NULL, NULL));
    assert_contains(dot, "4 neither; 4 within 1 move");
    g_assert_true(g_remove(input) == 0 && g_remove(output) == 0 && g_rmdir(folder) == 0);
}

static void test_refusals_give_advice(void)
{
    static const struct {
        StateScope scope;
        const char *advice;
    } cases[] = {{{0}, "Give --radius"},
                 {{TRUE, 20, FALSE}, "smaller --radius"},
                 {{TRUE, 2, TRUE}, "Leave out --all-states"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(ExportSource) source = source_of("sliding", CORNER_BLANK, NULL, "auto");
        g_autoptr(GError) error = NULL;
        source->states = cases[i].scope;
        g_assert_null(try_export(source, &export_states, FORMAT_PDF, &error));
        g_assert_error(error, EXPORT_ERROR, EXPORT_ERROR_LIMIT);
        assert_contains(error->message, cases[i].advice);
    }
}

/* Three disks have layers of 1, 2, 2, 4, 2, 4, 4 and 8 states, so the last three hold the most. */
static void test_layers_mark_the_peak_without_a_step(void)
{
    g_autoptr(ExportSource) source = source_of("hanoi", "AAA", "", "frontier");
    g_autoptr(Export) export = export_of(source, &export_layers);
    g_autofree char *words = words_of_page(export, 0);
    assert_contains(words, "held by frontier search");
    assert_contains(words, "holding layers 5 to 7: 16 of the 27 states");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/states-picture/cycle-of-the-8-puzzle", test_cycle_of_the_8_puzzle);
    g_test_add_func("/states-picture/5-puzzle-gives-its-layers", test_5_puzzle_gives_its_layers);
    g_test_add_func("/states-picture/missionaries-in-all", test_missionaries_in_all);
    g_test_add_func("/states-picture/two-couples-have-every-label",
                    test_two_couples_have_every_label);
    g_test_add_func("/states-picture/deck-keeps-its-places", test_deck_keeps_its_places);
    g_test_add_func("/states-picture/last-slide-has-its-cards", test_last_slide_has_its_cards);
    g_test_add_func("/states-picture/flag-overrides-document", test_flag_overrides_document);
    g_test_add_func("/states-picture/refusals-give-advice", test_refusals_give_advice);
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        g_autofree char *path =
            g_strdup_printf("/states-picture/examples-read-well/%s", entry->puzzle->id);
        if (kind_of_puzzle(entry->puzzle) == KIND_PATH)
            g_test_add_data_func(path, entry->puzzle, test_examples_read_well);
    }
    g_test_add_func("/states-picture/layers-mark-the-peak",
                    test_layers_mark_the_peak_without_a_step);
    return g_test_run();
}
