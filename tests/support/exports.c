#include "support/exports.h"

#include "config.h"

#include <libintl.h>
#include <locale.h>

ExportSource *source_of(const char *puzzle, const char *text, const char *settings,
                        const char *strategy)
{
    g_autoptr(Position) start = position_of(puzzle_find(puzzle), text, settings, NULL);
    Query query = query_of(start, strategy, "");
    return export_source_new(start, &query);
}

Export *export_of(const ExportSource *source, const ExportView *view)
{
    SearchMonitor monitor = {0};
    g_autoptr(GError) error = NULL;
    Export *export =
        export_make(view, source, FORMAT_PDF, &(ExportMonitor){&monitor, NULL}, &error);
    g_assert_no_error(error);
    return export;
}

GArray *text_of_page(const Export *export, guint page)
{
    ExportPage measured = export_page_measure(export, page);
    return export_page_list_text(&measured);
}

char *words_of_page(const Export *export, guint page)
{
    g_autoptr(GArray) log = text_of_page(export, page);
    GString *words = g_string_new("|");
    for (guint i = 0; i < log->len; i++)
        g_string_append_printf(words, "%s|", g_array_index(log, DrawnText, i).text);
    return g_string_free(words, FALSE);
}

void assert_no_overlap(const GArray *log)
{
    const DrawnText *texts = (const void *)log->data;
    for (guint i = 0; i < log->len; i++)
        for (guint j = 0; j < i; j++)
            if (rects_overlap(texts[i].ink, texts[j].ink))
                g_error("“%s” covers “%s” at %.0f, %.0f", texts[i].text, texts[j].text,
                        texts[i].ink.x, texts[i].ink.y);
}

static void assert_legible(const DrawnText *drawn, const ExportPage *page)
{
    Rect ink = drawn->ink;
    if (drawn->is_cut || ink.x < 0 || ink.y < 0 || ink.x + ink.width > page->width ||
        ink.y + ink.height > page->height)
        g_error("“%s” is cut short on page %u", drawn->text, page->number);
    if (page->export->paper.x == 0 && drawn->size < export_page_least_text_size(page))
        g_error("“%s” has size %.1f on page %u, which is %.0f × %.0f", drawn->text, drawn->size,
                page->number, page->width, page->height);
}

void assert_reads_well(const Export *export)
{
    for (guint number = 0; number < export->pages; number++) {
        ExportPage page = export_page_measure(export, number);
        g_autoptr(GArray) log = export_page_list_text(&page);
        for (guint i = 0; i < log->len; i++)
            assert_legible(&g_array_index(log, DrawnText, i), &page);
        assert_no_overlap(log);
    }
}

void use_japanese(gboolean japanese)
{
    bindtextdomain(GETTEXT_PACKAGE, g_getenv("EDAGARI_CATALOGUES"));
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
    g_assert_nonnull(setlocale(LC_ALL, japanese ? "ja_JP.UTF-8" : "C.UTF-8"));
}
