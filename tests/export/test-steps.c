/* Steps and Layers as pictures. */
#include "contract/contract.h"
#include "support/exports.h"
#include "views/layers/chart.h"
#include "views/steps/painter.h"

#include <string.h>

#define MOST_NODES 2000
#define PAGES_CHECKED 30

#define SMALL_GRAPH "S>A S>B A>C A>D B>D D>G start=S goal=G"
#define GAME_TREE "S[A[E[2,4],F[7,5]],B[G[1,3],H[9,6]]]"
#define ROMANIA                                                                                    \
    "Arad-Zerind:75 Arad-Sibiu:140 Arad-Timisoara:118 Zerind-Oradea:71 Oradea-Sibiu:151 "          \
    "Timisoara-Lugoj:111 Craiova-Rimnicu:146 Craiova-Pitesti:138 Sibiu-Fagaras:99 "                \
    "Sibiu-Rimnicu:80 Rimnicu-Pitesti:97 Fagaras-Bucharest:211 Pitesti-Bucharest:101 "             \
    "h(Arad)=366 h(Craiova)=160 h(Fagaras)=176 h(Lugoj)=244 h(Oradea)=380 h(Pitesti)=100 "         \
    "h(Rimnicu)=193 h(Sibiu)=253 h(Timisoara)=329 h(Zerind)=374 start=Arad goal=Bucharest"
#define EIGHT_PUZZLE "0 1 2 3 4 5 6 8 7"
#define SHORT_EIGHT_PUZZLE "1 2 3 5 0 6 4 7 8"

static Export *deck_of(ExportSource *source, const ExportView *view, Instant last)
{
    source->step = 1;
    source->last_step = last;
    return export_of(source, view);
}

/* Returns the Steps of a deck that has the board on its left. `pair` owns it. */
static const Export *steps_beside_board(ExportSource *source, Export **pair)
{
    source->beside = &export_steps;
    *pair = deck_of(source, &export_board, LAST_STEP);
    return (*pair)->beside;
}

/* The text that the view draws, without the page's heading. */
static GArray *text_of_view(const Export *export, guint page)
{
    GArray *log = NULL;
    cairo_t *cr = text_log_context_new(&log);
    g_array_ref(log);
    export->view->draw(cr, export, page);
    cairo_destroy(cr);
    return log;
}

static char *words_of_view(const Export *export, guint page)
{
    g_autoptr(GArray) log = text_of_view(export, page);
    GString *words = g_string_new("|");
    for (guint i = 0; i < log->len; i++)
        g_string_append_printf(words, "%s|", g_array_index(log, DrawnText, i).text);
    return g_string_free(words, FALSE);
}

static void assert_shows(const Export *export, guint page, const char *expected)
{
    g_autofree char *words = words_of_view(export, page);
    if (strstr(words, expected) == NULL)
        g_error("Page %u has “%s”, without “%s”", page, words, expected);
}

static guint page_of(const Export *deck, StepKind kind, guint skipped)
{
    guint page = 0;
    while (trace_step(deck->recording->trace, page + 1)->kind != kind || skipped-- > 0) {
        page++;
        g_assert_cmpuint(page, <, deck->pages);
    }
    return page;
}

static void assert_view_reads_well(const Export *export)
{
    g_assert_cmpfloat(export->frame.x, <=, export->room.x);
    g_assert_cmpfloat(export->frame.y, <=, export->room.y);
    for (guint page = 0; page < export->pages; page++) {
        g_autoptr(GArray) log = text_of_view(export, page);
        assert_no_overlap(log);
        for (guint i = 0; i < log->len; i++) {
            const DrawnText *drawn = &g_array_index(log, DrawnText, i);
            if (drawn->is_cut || drawn->size < LEAST_TEXT_SIZE ||
                drawn->ink.x + drawn->ink.width > export->frame.x ||
                drawn->ink.y + drawn->ink.height > export->frame.y)
                g_error("“%s” is not legible on page %u", drawn->text, page);
        }
    }
}

/* Checks the first steps in both languages, with the whole page and with half of it. */
static void assert_steps_read_well(const Position *start, const char *strategy,
                                   const char *settings)
{
    Query query = query_of(start, strategy, settings);
    query.options.limits.nodes = MOST_NODES;

    for (guint form = 0; form < 4; form++) {
        g_test_message("%s %s, form %u", strategy, settings, form);
        use_japanese(form < 2);
        g_autoptr(ExportSource) source = export_source_new(start, &query);
        source->beside = form % 2 == 1 ? &export_board : NULL;
        g_autoptr(Export) deck = deck_of(source, &export_steps, PAGES_CHECKED);
        assert_view_reads_well(deck);
    }
}

static void assert_every_strategy_reads_well(const Position *start)
{
    g_autoptr(GPtrArray) strategies = position_strategies(start);
    for (guint i = 0; i < strategies->len; i++) {
        const Strategy *strategy = strategies->pdata[i];
        if (strategy->pseudocode != NULL)
            assert_steps_read_well(start, strategy->id,
                                   position_game(start) != NULL ? "depth=4" : "");
    }
}

static void test_a_puzzle_reads_well(const void *data)
{
    const Puzzle *puzzle = data;
    g_autoptr(Position) start = puzzle_load_example(puzzle, puzzle->examples);
    assert_every_strategy_reads_well(start);
}

static void test_the_longest_code_reads_well(void)
{
    g_autoptr(ExportSource) source = source_of("graph", ROMANIA, "", "astar");
    g_autoptr(Export) deck = deck_of(source, &export_steps, LAST_STEP);

    assert_reads_well(deck);
    assert_every_strategy_reads_well(source->start);
    assert_steps_read_well(source->start, "astar", "order=name ties=name reopen=no h-weight=1.5");
    assert_steps_read_well(source->start, "bidirectional", "order=name ties=deeper");
    assert_steps_read_well(source->start, "dfs", "order=name depth=4 find=all");

    g_autoptr(Position) wide =
        position_of(puzzle_find("couples"), "H1 W1 H2 W2 H3 W3 boat", "", NULL);
    assert_steps_read_well(wide, "bidirectional", "");
}

/* The names of a list's slots. One that is beside the list is in brackets. */
static char *spell(const Recording *recording, const CardList *list)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < list->slots->len; i++) {
        const Slot *slot = &g_array_index(list->slots, Slot, i);
        if (slot->omitted > 0)
            g_string_append_printf(text, "+%u ", slot->omitted);
        if (slot->node == NO_TREE_NODE)
            continue;
        g_autoptr(Position) position = recording_position(recording, slot->node);
        g_autofree char *name = position_format_state(position);
        g_string_append_printf(text, slot->is_member ? "%s%s%s " : "(%s%s%s) ", name,
                               slot->label != NULL ? ":" : "",
                               slot->label != NULL ? slot->label : "");
    }
    return g_strchomp(g_string_free(text, FALSE));
}

static void assert_open(const Export *deck, guint page, guint places, const char *expected)
{
    StepsScene scene = {deck->recording, page + 1, .current = NO_TREE_NODE};
    g_auto(CardList) list = card_list_open(&scene, places);
    g_autofree char *text = spell(deck->recording, &list);
    g_assert_cmpstr(text, ==, expected);
}

static void test_a_queue_marks_its_ends(void)
{
    g_autoptr(ExportSource) source = source_of("graph", SMALL_GRAPH, "", "bfs");
    g_autoptr(Export) deck = deck_of(source, &export_steps, LAST_STEP);

    assert_open(deck, 0, 9, "S:front");
    assert_open(deck, page_of(deck, STEP_GENERATE, 3), 9, "(A:taken) B:front C D:added");
    assert_open(deck, page_of(deck, STEP_DROP_SEEN, 0), 9,
                "(B:taken) C:front D:back (D:seen before)");
    g_assert_cmpuint(card_list_open_places(deck->recording), ==, 3 + 2);
}

static void test_a_long_queue_keeps_its_ends(void)
{
    g_autoptr(ExportSource) source =
        source_of("graph", "S>A S>B S>C S>D S>E S>F S>G start=S goal=G", "", "bfs");
    g_autoptr(Export) deck = deck_of(source, &export_steps, LAST_STEP);
    assert_open(deck, page_of(deck, STEP_GENERATE, 6), 6, "(S:taken) A:front B +4 G:added");
}

static void test_a_stack_marks_its_top(void)
{
    g_autoptr(ExportSource) source = source_of("graph", SMALL_GRAPH, "", "dfs");
    g_autoptr(Export) deck = deck_of(source, &export_steps, LAST_STEP);

    assert_open(deck, page_of(deck, STEP_GENERATE, 1), 9, "S A:top (C:child)");
    assert_open(deck, page_of(deck, STEP_EXPAND, 2), 9, "S A C:top");
    assert_open(deck, page_of(deck, STEP_EXPAND, 2), 3, "+2 C:top");
    assert_open(deck, page_of(deck, STEP_BACKTRACK, 0), 9, "S A:top (C:popped)");
}

static void assert_queue_is_whole(const StepsLayout *layout, const Recording *recording)
{
    for (Instant cursor = 1; cursor <= trace_length(recording->trace); cursor++) {
        StepsScene scene = {recording, cursor, .current = NO_TREE_NODE};
        g_auto(CardList) list = card_list_open(&scene, card_grid_places(&layout->open));
        guint shown = 0;
        for (guint i = 0; i < list.slots->len; i++) {
            const Slot *slot = &g_array_index(list.slots, Slot, i);
            shown += slot->is_member && slot->node != NO_TREE_NODE;
        }
        g_assert_cmpuint(shown, ==, list.count);
    }
}

static void test_romania_shows_its_whole_queue(void)
{
    static const Point windows[] = {{440, 300}, {500, 420}, {900, 260}, {1400, 700}};
    g_autoptr(ExportSource) source = source_of("graph", ROMANIA, "", "astar");
    g_autoptr(Export) pair = NULL;
    const Export *half = steps_beside_board(source, &pair);

    assert_queue_is_whole(half->content, half->recording);
    assert_shows(half, page_of(half, STEP_GENERATE, 2), "|Sibiu|f = 393|140 + 253|front|");
    for (gsize i = 0; i < G_N_ELEMENTS(windows); i++) {
        ViewContext context = {windows[i].x, windows[i].y, 1, .palette = &light_palette,
                               .board = source->board};
        StepsLayout layout = steps_layout(&context, half->recording);
        assert_queue_is_whole(&layout, half->recording);
        g_assert_cmpfloat(layout.size.y, <=, windows[i].y);
    }
}

static void test_the_states_seen_are_summed_up(void)
{
    static const char *const cases[][4] = {
        {"graph", ROMANIA, "astar", "|10 states seen: Bucharest, "},
        {"sliding", NULL, "astar", " states seen|"},
        {"sliding", NULL, "idastar", "|No table: "},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(ExportSource) source = source_of(cases[i][0], cases[i][1], "", cases[i][2]);
        source->query.options.limits.nodes = 40;
        g_autoptr(Export) pair = NULL;
        const Export *half = steps_beside_board(source, &pair);
        g_autofree char *words = words_of_view(half, half->pages - 1);
        assert_contains(words, cases[i][3]);
        g_assert_null(strstr(words, "States seen"));
    }
}

static void test_the_code_stays_in_place(void)
{
    g_autoptr(ExportSource) source = source_of("graph", ROMANIA, "", "ucs");
    g_autoptr(Export) deck = deck_of(source, &export_steps, LAST_STEP);
    g_autoptr(GPtrArray) lines = recording_code_lines(deck->recording);
    g_autoptr(GArray) first = text_of_view(deck, 0);

    for (guint page = 1; page < deck->pages; page++) {
        g_autoptr(GArray) log = text_of_view(deck, page);
        /* The queue's heading follows the last line. */
        for (guint i = 0; i <= lines->len; i++)
            g_assert_cmpmem(&g_array_index(log, DrawnText, i).ink, sizeof(Rect),
                            &g_array_index(first, DrawnText, i).ink, sizeof(Rect));
    }
}

static void test_alpha_beta_shows_its_path(void)
{
    g_autoptr(ExportSource) source = source_of("gametree", GAME_TREE, "", "alphabeta");
    g_autoptr(Export) deck = deck_of(source, &export_steps, LAST_STEP);
    assert_shows(deck, page_of(deck, STEP_CUT, 0), "|F|MAX|7|7|4|A|MIN|4|−∞|4|S|MAX|−∞|−∞|+∞|");
}

static void test_queens_show_their_tables(void)
{
    g_autoptr(ExportSource) source = source_of("queens", "0 0 0 0", "", "backtrack");
    g_autoptr(Export) pair = NULL;
    const Export *half = steps_beside_board(source, &pair);
    assert_shows(half, 5, "|Rising diagonals, by row + column|2|3|4|5|6|7|8|");
    assert_shows(half, 5, "|Falling diagonals, by row − column|−3|−2|−1|0|1|2|3|");
}

/* Three disks have layers of 1, 2, 2, 4, 2, 4, 4 and 8 states. */
static void test_frontier_search_holds_three_layers(void)
{
    static const guint sizes[] = {1, 2, 2, 4, 2, 4, 4, 8};
    g_autoptr(ExportSource) source = source_of("hanoi", "AAA", "", "frontier");
    g_autoptr(Export) steps = deck_of(source, &export_steps, LAST_STEP);
    g_autoptr(Export) layers = export_of(source, &export_layers);

    for (guint depth = 1; depth < G_N_ELEMENTS(sizes); depth++) {
        guint page = page_of(steps, STEP_NEXT_LAYER, depth - 1);
        g_autofree char *previous =
            g_strdup_printf("|Previous layer, depth %u|%u|", depth - 1, sizes[depth - 1]);
        g_autofree char *current =
            g_strdup_printf("|Current layer, depth %u|%u|", depth, sizes[depth]);
        g_autofree char *next = g_strdup_printf("|Next layer, depth %u|0|", depth + 1);
        g_autofree char *filled = g_strdup_printf("|Next layer, depth %u|%u|", depth, sizes[depth]);

        for (guint view = 0; view < 2; view++) {
            const Export *deck = view == 0 ? steps : layers;
            assert_shows(deck, page, previous);
            assert_shows(deck, page, current);
            assert_shows(deck, page, next);
            assert_shows(deck, page - 1, filled);
        }
    }
    g_assert_cmpuint(held_layers_widest(steps->recording), ==, 8);
}

static void test_long_layers_use_the_whole_width(void)
{
    g_autoptr(ExportSource) source = source_of("sliding", SHORT_EIGHT_PUZZLE, "", "frontier");
    source->step = 70;
    g_autoptr(Export) slide = export_of(source, &export_steps);
    g_autofree char *words = words_of_view(slide, 0);
    assert_contains(words, "|Next layer, depth 4|10|");
    g_assert_null(strstr(words, "|+"));
}

static void assert_conceals(const char *puzzle, const char *text, const char *strategy,
                            const char *pattern)
{
    g_autoptr(ExportSource) open_source = source_of(puzzle, text, "", strategy);
    g_autoptr(ExportSource) source = source_of(puzzle, text, "", strategy);
    source->conceals_values = TRUE;
    g_autoptr(Export) open = deck_of(open_source, &export_steps, 30);
    g_autoptr(Export) deck = deck_of(source, &export_steps, 30);
    gboolean is_usually_shown = FALSE;

    for (guint page = 0; page < deck->pages; page++) {
        g_autofree char *usual = words_of_view(open, page), *words = words_of_view(deck, page);
        is_usually_shown |= g_regex_match_simple(pattern, usual, 0, 0);
        if (g_regex_match_simple(pattern, words, 0, 0))
            g_error("Page %u gives away “%s”", page, words);
    }
    g_assert_true(is_usually_shown);
}

static void test_practice_gives_nothing_away(void)
{
    assert_conceals("queens", "0 0 0 0", "backtrack", "column\\|2\\|3\\|4\\|");
    assert_conceals("graph", ROMANIA, "astar", "Sibiu|Zerind|393|\\|front\\|");
    assert_conceals("graph", ROMANIA, "frontier", "Sibiu|Zerind");
    assert_conceals("graph", ROMANIA, "idastar", "393|\\|child\\|");
    assert_conceals("gametree", "[[41,52],[33,64]]", "alphabeta", "\\|[≤≥]? ?(41|33)\\|[^|]*∞");
}

static void test_layers_read_well(const void *japanese)
{
    static const char *const cases[][3] = {
        {"hanoi", "AAA", "frontier"},
        {"hanoi", "AAAAAAAA", "bfs"},
        {"jugs", "0,0", "bfs"},
        {"sliding", SHORT_EIGHT_PUZZLE, "frontier"},
    };
    use_japanese(GPOINTER_TO_INT(japanese));
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        for (guint form = 0; form < 4; form++) {
            g_test_message("%s, form %u", cases[i][1], form);
            g_autoptr(ExportSource) source = source_of(cases[i][0], cases[i][1], "", cases[i][2]);
            source->step = form % 2 == 1 ? 12 : 0;
            source->beside = form >= 2 ? &export_board : NULL;
            g_autoptr(Export) export = export_of(source, &export_layers);
            assert_view_reads_well(export);
            if (source->beside == NULL)
                assert_reads_well(export);
        }
    use_japanese(FALSE);
}

/* These are the published sizes from a corner, which are sequence A089473 in the OEIS. */
static void test_layers_give_every_size(void)
{
    g_auto(GStrv) sizes =
        g_strsplit("1 2 4 8 16 20 39 62 116 152 286 396 748 1,024 1,893 2,512 4,485 5,638 9,529 "
                   "10,878 16,993 17,110 23,952 20,224 24,047 15,578 14,560 6,274 3,910 760 221 2",
                   " ", -1);
    for (guint shares = 0; shares <= 1; shares++) {
        g_autoptr(ExportSource) source = source_of("sliding", EIGHT_PUZZLE, "", "bfs");
        source->beside = shares ? &export_board : NULL;
        g_autoptr(Export) export = export_of(source, &export_layers);
        for (guint depth = 1; sizes[depth] != NULL; depth++) {
            g_autofree char *row = g_strdup_printf("%u|%s|", depth, sizes[depth]);
            assert_shows(export, 0, row);
        }
    }
}

/* The chart on screen, where text may shrink, from its least size up. */
static void test_no_label_of_the_chart_covers_another(void)
{
    g_autoptr(ExportSource) source = source_of("hanoi", "AAAAAA", "", "bfs");
    SearchMonitor monitor = {0};
    g_autoptr(Search) search = search_new(&(SearchOptions){0}, &monitor);
    g_autoptr(LayerCounts) counts = layer_counts_make(source->start, search);

    for (int width = 300; width < 1400; width += 170)
        for (int height = 90; height < 700; height += height / 3) {
            GArray *log = NULL;
            cairo_t *cr = text_log_context_new(&log);
            layer_chart_draw(cr, &(ViewContext){width, height, 1, .palette = &light_palette},
                             counts, 5);
            assert_no_overlap(log);
            cairo_destroy(cr);
        }
}

static void test_table_in_points(void)
{
    SearchMonitor monitor = {0};
    g_autoptr(ExportSource) source =
        source_of("shogi", "startpos", "evaluation=material", "alphabeta");
    source->query.options.limits_depth = TRUE;
    source->query.options.depth = 1;
    g_autoptr(Export) export =
        export_make(&export_steps, source, FORMAT_CSV, &(ExportMonitor){&monitor, NULL}, NULL);

    /* Taking the pawn raises the root's v and α to 200. */
    assert_contains(export->text, ",0,200,200,\"∞\",");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    use_japanese(FALSE);
    add_test_for_each_puzzle("/steps/reads-well", test_a_puzzle_reads_well);
    g_test_add_func("/steps/longest-code", test_the_longest_code_reads_well);
    g_test_add_func("/steps/queue", test_a_queue_marks_its_ends);
    g_test_add_func("/steps/long-queue", test_a_long_queue_keeps_its_ends);
    g_test_add_func("/steps/stack", test_a_stack_marks_its_top);
    g_test_add_func("/steps/romania", test_romania_shows_its_whole_queue);
    g_test_add_func("/steps/seen-summary", test_the_states_seen_are_summed_up);
    g_test_add_func("/steps/code-stays", test_the_code_stays_in_place);
    g_test_add_func("/steps/alpha-beta", test_alpha_beta_shows_its_path);
    g_test_add_func("/steps/queens", test_queens_show_their_tables);
    g_test_add_func("/steps/frontier", test_frontier_search_holds_three_layers);
    g_test_add_func("/steps/long-layers", test_long_layers_use_the_whole_width);
    g_test_add_func("/steps/practice", test_practice_gives_nothing_away);
    g_test_add_data_func("/layers/reads-well/en", GINT_TO_POINTER(FALSE), test_layers_read_well);
    g_test_add_data_func("/layers/reads-well/ja", GINT_TO_POINTER(TRUE), test_layers_read_well);
    g_test_add_func("/layers/every-size", test_layers_give_every_size);
    g_test_add_func("/layers/chart-labels", test_no_label_of_the_chart_covers_another);
    g_test_add_func("/steps/table-in-points", test_table_in_points);
    return g_test_run();
}
