/* A solution's pages can be read from the back row, and leave out no move. */
#include "puzzle/registry.h"
#include "support/exports.h"

static void assert_has_every_move(const Export *export, const Answer *answer)
{
    g_autoptr(GString) words = g_string_new(NULL);
    for (guint page = 0; page < export->pages; page++) {
        g_autofree char *more = words_of_page(export, page);
        g_string_append(words, more);
    }
    const char *rest = words->str;
    for (guint i = 0; answer->result.plan->len == 0 && i < answer_length(answer); i++) {
        g_autofree char *move = answer_describe_move(answer, i);
        g_autofree char *numbered = g_strdup_printf("|%u|%s|", i + 1, move);
        rest = strstr(rest, numbered);
        g_assert_nonnull(rest);
    }
}

/* Returns the number of pages. */
static guint check_sheet(const char *puzzle, const char *text, const char *settings)
{
    guint pages = 0;
    g_autoptr(ExportSource) source = source_of(puzzle, text, settings, "auto");
    source->answer = solve(source->start, "auto", NULL);
    for (guint japanese = 0; japanese < 2; japanese++) {
        use_japanese(japanese);
        g_autoptr(Export) export = export_of(source, &export_solution);
        g_assert_cmpfloat(export->frame.x, <=, ROOM_WIDTH);
        g_assert_cmpfloat(export->frame.y, <=, ROOM_HEIGHT);
        /* On a grid, the moves are drawn and not listed. */
        if (!position_puzzle(source->start)->is_on_grid)
            assert_has_every_move(export, source->answer);
        assert_reads_well(export);
        pages = MAX(pages, export->pages);
    }
    use_japanese(FALSE);
    return pages;
}

static void test_the_usual_position(const void *data)
{
    const Puzzle *puzzle = data;
    g_assert_cmpuint(check_sheet(puzzle->id, NULL, NULL), ==, 1);
}

static void test_long_solutions_have_pages(void)
{
    g_assert_cmpuint(check_sheet("hanoi", NULL, "disks=7"), >, 1);
    g_assert_cmpuint(check_sheet("sliding", "5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12", NULL), ==, 1);
    g_assert_cmpuint(check_sheet("queens", NULL, "size=60"), >, 1);
}

static void test_one_picture_has_every_move(void)
{
    g_autoptr(ExportSource) source = source_of("hanoi", NULL, "disks=7", "auto");
    SearchMonitor monitor = {0};
    source->answer = solve(source->start, "auto", NULL);
    g_autoptr(Export) export =
        export_make(&export_solution, source, FORMAT_SVG, &(ExportMonitor){&monitor, NULL}, NULL);
    g_autoptr(GArray) log = text_of_page(export, ALL_PAGES);

    g_assert_cmpuint(export->pages, ==, 1);
    assert_has_every_move(export, source->answer);
    assert_no_overlap(log);
}

/* A path of this many edges that winds through rows of six nodes. */
static char *winding_path(guint edges)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < edges; i++)
        g_string_append_printf(text, "n%u>n%u:2 ", i, i + 1);
    for (guint i = 0; i <= edges; i++)
        g_string_append_printf(text, "at(n%u)=%u,%u ", i, i / 6 % 2 == 0 ? i % 6 : 5 - i % 6,
                               i / 6);
    g_string_append_printf(text, "start=n0 goal=n%u", edges);
    return g_string_free(text, FALSE);
}

static void test_a_route_fits_beside_its_moves(void)
{
    static const guint rows[][2] = {{1, 1}, {8, 1}, {16, 1}, {29, 2}};
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *text = winding_path(rows[i][0]);
        g_assert_cmpuint(check_sheet("graph", text, NULL), ==, rows[i][1]);
    }
    g_assert_cmpuint(check_sheet("graph", NULL, "start=G"), ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        g_autofree char *path = g_strdup_printf("/solution-sheet/usual/%s", entry->puzzle->id);
        g_test_add_data_func(path, entry->puzzle, test_the_usual_position);
    }
    g_test_add_func("/solution-sheet/long-solutions-have-pages", test_long_solutions_have_pages);
    g_test_add_func("/solution-sheet/one-picture-has-every-move", test_one_picture_has_every_move);
    g_test_add_func("/solution-sheet/a-route-fits-beside-its-moves",
                    test_a_route_fits_beside_its_moves);
    return g_test_run();
}
