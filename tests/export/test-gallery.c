/* The gallery of every solution. The counts are the published ones. */
#include "support/exports.h"

/* The numbers under the boards must run from 1 to `count`, across the pages. */
static void assert_numbered(const Export *export, guint count)
{
    guint next = 1;
    for (guint page = 0; page < export->pages; page++) {
        g_autoptr(GArray) log = text_of_page(export, page);
        for (guint i = 0; i < log->len; i++) {
            g_autoptr(GString) text = g_string_new(g_array_index(log, DrawnText, i).text);
            guint64 number = 0;
            g_string_replace(text, ",", "", 0);
            if (g_ascii_string_to_unsigned(text->str, 10, 0, G_MAXUINT, &number, NULL))
                g_assert_cmpuint(number, ==, next++);
        }
    }
    g_assert_cmpuint(next - 1, ==, count);
}

static void test_queens(void)
{
    static const struct {
        const char *size;
        Mirrors mirrors;
        guint shown, pages;
    } rows[] = {
        {"size=1", MIRRORS_KEPT, 1, 1},   {"size=4", MIRRORS_KEPT, 2, 1},
        {"size=8", MIRRORS_KEPT, 92, 1},  {"size=8", MIRRORS_DROPPED, 12, 1},
        {"size=9", MIRRORS_KEPT, 352, 4}, {"size=11", MIRRORS_KEPT, 1000, 10},
    };
    for (guint japanese = 0; japanese < 2; japanese++)
        for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
            use_japanese(japanese);
            g_autoptr(ExportSource) source = source_of("queens", NULL, rows[i].size, "auto");
            source->query.options.mirrors = rows[i].mirrors;
            g_autoptr(Export) export = export_of(source, &export_gallery);
            g_assert_cmpuint(export->pages, ==, rows[i].pages);
            g_assert_cmpint(export->remark != NULL, ==, rows[i].shown == 1000);
            assert_numbered(export, rows[i].shown);
            assert_reads_well(export);
        }
    use_japanese(FALSE);
}

static void test_the_digits_of_cards_can_be_read(void)
{
    static const char *const sizes[] = {"size=3", "size=7", "size=8"};
    for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(ExportSource) source = source_of("langford", NULL, sizes[i], "auto");
        g_autoptr(Export) export = export_of(source, &export_gallery);
        assert_reads_well(export);
    }
}

static void test_an_answer_with_one_solution_is_not_enough(void)
{
    g_autoptr(ExportSource) source = source_of("queens", NULL, "size=6", "backtrack");
    source->answer = solve(source->start, "backtrack", NULL);
    g_autoptr(Export) export = export_of(source, &export_gallery);
    assert_numbered(export, 4);
}

static void test_refusals(void)
{
    g_autoptr(ExportSource) none = source_of("queens", NULL, "size=3", "auto");
    g_autoptr(ExportSource) path = source_of("hanoi", NULL, NULL, "auto");
    SearchMonitor monitor = {0};
    g_autoptr(GError) error = NULL;

    g_assert_null(
        export_make(&export_gallery, none, FORMAT_SVG, &(ExportMonitor){&monitor, NULL}, &error));
    g_assert_error(error, EXPORT_ERROR, EXPORT_ERROR_UNSOLVABLE);
    g_assert_false(export_view_fits(&export_gallery, path->start));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/gallery/queens", test_queens);
    g_test_add_func("/gallery/digits-can-be-read", test_the_digits_of_cards_can_be_read);
    g_test_add_func("/gallery/one-solution-is-not-enough",
                    test_an_answer_with_one_solution_is_not_enough);
    g_test_add_func("/gallery/refusals", test_refusals);
    return g_test_run();
}
