/* Decks of slides, and pages that have two views. */
#include "contract/contract.h"
#include "study/recording/commentary.h"
#include "support/exports.h"

#define MOST_SLIDES_CHECKED 12

static Export *deck_of(ExportSource *source, const ExportView *view, Instant first, Instant last)
{
    source->step = first;
    source->last_step = last;
    return export_of(source, view);
}

static ExportSource *small_source(const Puzzle *puzzle)
{
    const PositionSpec *small = &contract_of(puzzle)->export_position;
    ExportSource *source = source_of(puzzle->id, small->text, small->settings, "auto");
    if (position_game(source->start) != NULL)
        source->query = query_of(source->start, "alphabeta", "depth=3");
    return source;
}

static void assert_slide_of_step(const Export *deck, guint number, Instant cursor)
{
    g_autofree char *words = words_of_page(deck, number);
    g_autofree char *sentence = commentary_step(deck->recording, cursor);
    g_autofree char *place = g_strdup_printf("|step %u of ", cursor - 1);
    assert_contains(words, sentence);
    assert_contains(words, place);
}

static void test_every_deck(const void *data)
{
    g_autoptr(ExportSource) source = small_source(data);
    for (const ExportView *const *view = export_views; *view != NULL; view++) {
        if (!(*view)->follows_step || !export_view_fits(*view, source->start))
            continue;
        g_test_message("%s", (*view)->id);
        g_autoptr(Export) deck = deck_of(source, *view, 1, MOST_SLIDES_CHECKED);
        ExportPage first = export_page_measure(deck, 0);
        g_assert_cmpuint(deck->pages, ==,
                         MIN(MOST_SLIDES_CHECKED, trace_length(deck->recording->trace)));
        for (guint number = 0; number < deck->pages; number++) {
            ExportPage page = export_page_measure(deck, number);
            g_assert_cmpfloat(page.width * 9, ==, page.height * 16);
            g_assert_cmpmem(&page.parts[0].place, sizeof(Rect), &first.parts[0].place,
                            sizeof(Rect));
            assert_slide_of_step(deck, number, number + 1);
        }
        assert_reads_well(deck);
    }
}

static void test_a_range(void)
{
    g_autoptr(ExportSource) source = source_of("graph", "S>A S>B B>G", "", "bfs");
    g_autoptr(Export) part = deck_of(source, &export_board, 3, 5);
    g_autoptr(Export) rest = deck_of(source, &export_board, 7, 100);
    g_assert_cmpuint(part->pages, ==, 3);
    assert_slide_of_step(part, 2, 5);
    g_assert_cmpuint(rest->pages, ==, 2);
    assert_slide_of_step(rest, 1, 8);
}

/* Counts the times that the text is drawn, and gives the place of the last. */
static guint find_text(const GArray *log, const char *text, Rect *ink)
{
    guint count = 0;
    for (guint i = 0; i < log->len; i++)
        if (g_str_equal(g_array_index(log, DrawnText, i).text, text)) {
            *ink = g_array_index(log, DrawnText, i).ink;
            count++;
        }
    return count;
}

static void test_nodes_keep_their_places(void)
{
    const char *names[] = {"S", "A", "B", "C", "G"};
    const ExportView *views[] = {&export_board, &export_tree, &export_states};
    g_autoptr(ExportSource) source = source_of("graph", "S>A S>B A>C B>G", "", "bfs");

    for (gsize i = 0; i < G_N_ELEMENTS(views); i++) {
        g_autoptr(Export) deck = deck_of(source, views[i], 1, LAST_STEP);
        g_autoptr(GArray) end = text_of_page(deck, deck->pages - 1);
        for (guint number = 0; number < deck->pages; number++) {
            g_autoptr(GArray) log = text_of_page(deck, number);
            for (gsize name = 0; name < G_N_ELEMENTS(names); name++) {
                Rect now = {0}, last = {0};
                g_assert_cmpuint(find_text(end, names[name], &last), ==, 1);
                if (find_text(log, names[name], &now) > 0)
                    g_assert_cmpmem(&now, sizeof now, &last, sizeof last);
            }
        }
    }
}

static void test_two_views(void)
{
    g_autoptr(ExportSource) source = source_of("graph", "S>A S>B B>G", "", "bfs");
    source->beside = &export_tree;
    for (Instant step = 0; step <= 8; step += 8) {
        g_autoptr(Export) export = deck_of(source, &export_board, step, 0);
        g_autoptr(GArray) log = text_of_page(export, 0);
        ExportPage page = export_page_measure(export, 0);
        Rect in_tree = {0};
        g_assert_cmpuint(find_text(log, "G", &in_tree), ==, 2);
        g_assert_cmpfloat(in_tree.x, >, page.parts[0].place.x + page.parts[0].place.width);
        assert_reads_well(export);
    }
}

static void test_a_long_legend_stays_on_the_slide(void)
{
    g_autoptr(ExportSource) source = source_of("missionaries", NULL, NULL, "bfs");
    source->states = (StateScope){TRUE, 5, TRUE};
    source->tree.shows_dropped = TRUE;
    source->beside = &export_tree;
    for (guint japanese = 0; japanese < 2; japanese++) {
        use_japanese(japanese);
        g_autoptr(Export) deck = deck_of(source, &export_states, 9, 14);
        g_assert_true(japanese || deck->room.y < ROOM_HEIGHT);
        assert_reads_well(deck);
    }
    use_japanese(FALSE);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_test_for_each_puzzle("/decks/every-deck", test_every_deck);
    g_test_add_func("/decks/a-range", test_a_range);
    g_test_add_func("/decks/nodes-keep-their-places", test_nodes_keep_their_places);
    g_test_add_func("/decks/two-views", test_two_views);
    g_test_add_func("/decks/long-legend", test_a_long_legend_stays_on_the_slide);
    return g_test_run();
}
