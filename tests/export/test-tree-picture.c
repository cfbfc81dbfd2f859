/* The search tree as a picture and as a deck. */
#include "export/tree/fit.h"
#include "support/exports.h"
#include "support/instances.h"
#include "views/tree/painter.h"

#include <string.h>

enum { NODE_LIMIT = 400, SLIDES = 6 };

#define CLASSROOM_GRAPH "S-A S-B A-B A-C B-G"
#define REOPENED_GRAPH "S>A:1 S>B:3 A>B:1 B>G:3 h(A)=1 h(B)=2"

static guint count_of(const char *text, const char *part)
{
    guint count = 0;
    for (; (text = strstr(text, part)) != NULL; text++)
        count++;
    return count;
}

static void assert_whole_and_apart(const GArray *log)
{
    for (guint i = 0; i < log->len; i++)
        if (g_array_index(log, DrawnText, i).is_cut)
            g_error("“%s” is cut short", g_array_index(log, DrawnText, i).text);
    assert_no_overlap(log);
}

static void assert_fits(const ExportSource *source)
{
    g_autoptr(Export) export = export_of(source, &export_tree);
    g_assert_cmpfloat(export->frame.x, <=, export->room.x);
    g_assert_cmpfloat(export->frame.y, <=, export->room.y);
    assert_reads_well(export);
}

static void assert_picture_and_slides_fit(const Position *start, Query query, gboolean dropped)
{
    query.options.limits.nodes = NODE_LIMIT;
    g_autoptr(ExportSource) source = export_source_new(start, &query);
    source->tree.shows_dropped = dropped;
    assert_fits(source);
    source->step = 8;
    source->last_step = source->step + SLIDES - 1;
    assert_fits(source);
    source->step = LAST_STEP;
    source->last_step = 0;
    assert_fits(source);
}

static void test_examples_read_well(const void *data)
{
    const Puzzle *puzzle = data;
    for (const Example *example = puzzle->examples; example->name != NULL; example++) {
        g_autoptr(Position) start = puzzle_load_example(puzzle, example);
        Query asked = query_of_example(example, start);
        g_test_message("%s", example->name);
        for (gboolean japanese = FALSE; japanese <= TRUE; japanese++) {
            use_japanese(japanese);
            assert_picture_and_slides_fit(start, query_with_steps(start, &asked),
                                          japanese != (example - puzzle->examples) % 2);
        }
    }
    use_japanese(FALSE);
}

static void assert_fits_beside_board(const Position *start, Query query, Instant step)
{
    query.options.limits.nodes = NODE_LIMIT;
    g_autoptr(ExportSource) source = export_source_new(start, &query);
    source->beside = &export_board;
    source->step = step;
    source->tree.shows_dropped = TRUE;
    g_autoptr(Export) pair = export_of(source, &export_tree);
    g_assert_cmpfloat(pair->room.x, <, ROOM_WIDTH / 2.0);
    g_assert_cmpfloat(pair->frame.x, <=, pair->room.x);
    g_assert_cmpfloat(pair->frame.y, <=, pair->room.y);

    GArray *log = NULL;
    cairo_t *cr = text_log_context_new(&log);
    export_tree.draw(cr, pair, 0);
    assert_whole_and_apart(log);
    g_assert_cmpfloat(text_log_smallest(log), >=, LEAST_TEXT_SIZE);
    cairo_destroy(cr);
}

/* Draws the top of the tree as the window does, in a tall view and in a low one. */
static void assert_reads_on_screen(const Position *start, Query query)
{
    query.options.limits.nodes = NODE_LIMIT;
    g_autoptr(Recording) recording = record(start, &query, NULL);
    const Board *board = board_of(position_puzzle(start));
    Instant cursor = trace_length(recording->trace) * 2 / 3 + 1;
    g_autoptr(TreeFolds) folds =
        tree_folds_new(recording->trace, trace_round_at(recording->trace, cursor), 12,
                       tree_filter_for(recording, FALSE, TRUE));
    g_autoptr(TreeLayout) layout = tree_layout_new(folds);
    TreeScene scene = {
        board,           recording, layout, cursor, trace_step(recording->trace, cursor)->node,
        .question = NULL};

    tree_layout_seek(layout, cursor);
    for (gboolean is_low = FALSE; is_low <= TRUE; is_low++) {
        layout->close_rows = is_low;
        Rect extent = rect_grown(tree_extent(&scene), 40);
        ViewContext context = {extent.width,      800,
                               is_low ? 0.75 : 1, {extent.x, extent.y},
                               &light_palette,    .board = board};
        GArray *log = NULL;
        cairo_t *cr = text_log_context_new(&log);
        tree_draw(cr, &context, &scene);
        assert_whole_and_apart(log);
        cairo_destroy(cr);
    }
}

static void test_strategies_read_well(const void *data)
{
    const Puzzle *puzzle = data;
    g_autoptr(Position) start = puzzle_load_example(puzzle, &puzzle->examples[0]);
    g_autoptr(GPtrArray) strategies = traceable_strategies(start);
    for (guint i = 0; i < strategies->len; i++) {
        const Strategy *strategy = strategies->pdata[i];
        g_test_message("%s", strategy->id);
        Query query = query_of(start, strategy->id, "");
        for (gboolean japanese = FALSE; japanese <= TRUE; japanese++) {
            use_japanese(japanese);
            assert_picture_and_slides_fit(start, query, TRUE);
            assert_fits_beside_board(start, query, 0);
            assert_fits_beside_board(start, query, 20);
            assert_reads_on_screen(start, query);
        }
    }
    use_japanese(FALSE);
}

static char *words_of(const ExportSource *source)
{
    g_autoptr(Export) export = export_of(source, &export_tree);
    return words_of_page(export, 0);
}

static void test_it_fits_beside_a_board(void)
{
    g_autoptr(ExportSource) source = source_of("graph", CLASSROOM_GRAPH, "", "bfs");
    source->beside = &export_tree;
    source->tree.shows_dropped = TRUE;
    g_autoptr(Export) pair = export_of(source, &export_board);
    g_assert_cmpfloat(pair->beside->room.x, <, ROOM_WIDTH * 0.75);
    g_assert_cmpfloat(pair->beside->frame.x, <=, pair->beside->room.x);
    assert_reads_well(pair->beside);
}

static void assert_same_text(const GArray *one, const GArray *other)
{
    g_assert_cmpuint(one->len, ==, other->len);
    for (guint i = 0; i < one->len; i++) {
        const DrawnText *a = &g_array_index(one, DrawnText, i);
        const DrawnText *b = &g_array_index(other, DrawnText, i);
        g_assert_cmpstr(a->text, ==, b->text);
        g_assert_cmpmem(&a->ink, sizeof a->ink, &b->ink, sizeof b->ink);
    }
}

/* A visit number that is on two slides in a row must be at the same place on both. */
static void assert_numbers_stay(const GArray *before, const GArray *after, double bottom)
{
    for (guint i = 0; i < before->len; i++) {
        const DrawnText *was = &g_array_index(before, DrawnText, i);
        gboolean stays = was->text[0] != '#' || was->ink.y > bottom;
        for (guint j = 0; j < after->len && !stays; j++) {
            const DrawnText *now = &g_array_index(after, DrawnText, j);
            stays = g_str_equal(now->text, was->text) && now->ink.x == was->ink.x &&
                    now->ink.y == was->ink.y;
        }
        g_assert_true(stays);
    }
}

static void check_deck(ExportSource *source)
{
    source->step = 1;
    source->last_step = LAST_STEP;
    g_autoptr(Export) deck = export_of(source, &export_tree);
    const TreeFit *fit = deck->content;
    const Trace *trace = deck->recording->trace;
    double bottom = export_page_measure(deck, 0).parts[0].place.y + fit->area.height * fit->scale;

    assert_reads_well(deck);
    for (guint page = 1; page < deck->pages; page += 3) {
        g_autoptr(ExportSource) one = export_source_copy(source);
        one->step = page + 1;
        one->last_step = 0;
        g_autoptr(Export) slide = export_of(one, &export_tree);
        g_autoptr(GArray) alone = text_of_page(slide, 0);
        g_autoptr(GArray) before = text_of_page(deck, page - 1);
        g_autoptr(GArray) in_deck = text_of_page(deck, page);
        assert_same_text(alone, in_deck);
        if (trace_round_at(trace, page) == trace_round_at(trace, page + 1))
            assert_numbers_stay(before, in_deck, bottom);
    }
}

static void test_decks_keep_still(void)
{
    g_autoptr(ExportSource) queens = source_of("queens", NULL, "size=4", "backtrack");
    g_autoptr(ExportSource) rounds = source_of("graph", CLASSROOM_GRAPH, "", "iddfs");
    g_autoptr(ExportSource) game = source_of("gametree", NULL, "", "alphabeta");
    g_autoptr(ExportSource) folded = source_of("hanoi", "AAA", "", "dfs");
    queens->tree.shows_dropped = TRUE;
    check_deck(queens);
    check_deck(rounds);
    check_deck(game);
    check_deck(folded);
}

static Point place_of(const Export *deck, guint page, const char *text)
{
    g_autoptr(GArray) log = text_of_page(deck, page);
    for (guint i = 0; i < log->len; i++) {
        const DrawnText *drawn = &g_array_index(log, DrawnText, i);
        if (g_str_equal(drawn->text, text))
            return rect_centre(drawn->ink);
    }
    g_error("Page %u has no “%s”", page, text);
}

static void test_rounds_share_their_places(void)
{
    g_autoptr(ExportSource) source = source_of("graph", "S>A S>B A>C A>D B>E B>G", "", "iddfs");
    source->step = 1;
    source->last_step = LAST_STEP;
    g_autoptr(Export) deck = export_of(source, &export_tree);
    guint end_of_second = trace_round(deck->recording->trace, 2)->begun - 2;

    for (const char *const *name = (const char *[]){"S", "A", "B", NULL}; *name != NULL; name++) {
        Point early = place_of(deck, end_of_second, *name);
        Point late = place_of(deck, deck->pages - 1, *name);
        g_assert_cmpmem(&early, sizeof early, &late, sizeof late);
    }
}

static void test_a_folded_step_has_a_close_up(void)
{
    g_autoptr(ExportSource) source =
        source_of("graph", "a>b b>c c>d d>e e>f f>g g>h h>i i>j j>k", "start=a goal=k", "dfs");
    source->step = LAST_STEP;
    g_autofree char *words = words_of(source);
    assert_contains(words, "|Close-up|depth 10|");
    assert_contains(words, "|j|#10|k|#11|");
    assert_contains(words, "are folded into counts");
}

static void test_a_range_is_folded_for_its_steps(void)
{
    g_autoptr(ExportSource) source = source_of("hanoi", "AAAAA", "", "dfs");
    source->step = 100;
    source->last_step = 104;
    g_autoptr(Export) deck = export_of(source, &export_tree);
    g_autofree char *words = words_of_page(deck, 4);
    assert_reads_well(deck);
    assert_contains(words, "are left out");
    g_assert_null(strstr(words, "Close-up"));
}

static void test_a_long_solution_shows_its_end(void)
{
    g_autoptr(ExportSource) source = source_of("hanoi", "AAAAA", "", "bfs");
    g_autofree char *words = words_of(source);
    assert_fits(source);
    assert_contains(words, "–31|");
    assert_contains(words, "are folded into counts");
}

static void test_cards_give_f(void)
{
    g_autoptr(ExportSource) source = source_of("graph", REOPENED_GRAPH, "", "astar");
    g_autofree char *words = words_of(source);
    assert_contains(words, "|f = 5|3 + 2|replaced|");
    assert_contains(words, "|f = 4|2 + 2|");

    source->conceals_values = TRUE;
    g_autofree char *concealed = words_of(source);
    assert_contains(concealed, "|2 + 2|");
    g_assert_null(strstr(concealed, "f = 4"));
}

/* The expected twin is found by comparing the states themselves. */
static void test_repeats_have_twins(void)
{
    const char *const settings[] = {"repeats=none", "repeats=parent", "repeats=path",
                                    "repeats=table"};
    g_autoptr(Position) start = position_of(puzzle_find("hanoi"), "AA", "", NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(settings); i++) {
        Query query = query_of(start, "iddfs", settings[i]);
        g_autoptr(Recording) recording = record(start, &query, NULL);
        const Trace *trace = recording->trace;
        for (TreeIndex node = 0; node < trace->nodes->len; node++) {
            const TreeNode *here = trace_node(trace, node);
            TreeIndex first = trace_round(trace, trace_round_at(trace, here->born))->first;
            TreeIndex twin = trace_index_twin(&recording->trace_index, node), earliest = first;
            while (trace_node(trace, earliest)->state != here->state)
                earliest++;
            g_assert_cmpint(twin == NO_TREE_NODE, ==, earliest == node);
            g_assert_true(twin == NO_TREE_NODE || (twin >= first && twin < node &&
                                                   trace_node(trace, twin)->state == here->state));
        }
    }
}

static void test_a_repeat_names_its_twin(void)
{
    g_autoptr(Position) start = position_of(puzzle_find("graph"), "S-A A-G", "", NULL);
    Query query = query_of(start, "bfs", "repeats=none");
    g_autoptr(ExportSource) source = export_source_new(start, &query);
    g_autofree char *words = words_of(source);
    assert_contains(words, "|S|#3|= #1|");
    assert_contains(words, "|same state|");
}

static void test_the_legend_has_an_arrow_only_if_the_tree_does(void)
{
    g_autoptr(ExportSource) source = source_of("hanoi", "AAA", "", "bfs");
    source->tree.shows_dropped = TRUE;
    g_autofree char *words = words_of(source);
    assert_contains(words, "|= #1|");
    g_assert_null(strstr(words, "same state"));
}

/* This tree has too many repeats to link them all. */
static void test_duplicate_subtrees_are_linked(void)
{
    g_autoptr(ExportSource) source = source_of("hanoi", "AA", "", "bfs");
    source->query = query_of(source->start, "bfs", "repeats=parent");
    g_autofree char *words = words_of(source);
    assert_contains(words, "|same state|");
}

static void test_twin_links_stay_in_the_frame(void)
{
    g_autoptr(Position) start = position_of(puzzle_find("hanoi"), "AAA", "", NULL);
    Query query = query_of(start, "dfs", "repeats=none");
    query.options.limits.nodes = 5;
    g_autoptr(ExportSource) source = export_source_new(start, &query);
    g_autoptr(Export) export = export_of(source, &export_tree);
    GArray *log = NULL;
    cairo_t *cr = text_log_context_new(&log);
    Rect ink;

    export_tree.draw(cr, export, 0);
    cairo_recording_surface_ink_extents(cairo_get_target(cr), &ink.x, &ink.y, &ink.width,
                                        &ink.height);
    g_assert_true(export->keys & 1U << KEY_TWIN);
    /* The picture is clipped to its frame, so a curve that left it would end at the very edge. */
    g_assert_cmpfloat(ink.x + ink.width, <, export->frame.x - 1);
    cairo_destroy(cr);
}

static void test_cards_give_the_weight(void)
{
    g_autoptr(Position) start = position_of(puzzle_find("graph"), REOPENED_GRAPH, "", NULL);
    Query query = query_of(start, "astar", "h-weight=2.5");
    g_autoptr(ExportSource) source = export_source_new(start, &query);
    g_autofree char *words = words_of(source);
    assert_contains(words, "|f = 8|3 + 2.5×2|");
}

static void test_eight_queens_have_crosses(void)
{
    g_autoptr(ExportSource) source = source_of("queens", NULL, "size=8", "backtrack");
    source->tree.shows_dropped = TRUE;
    g_autofree char *words = words_of(source);
    assert_fits(source);
    assert_contains(words, "|pruned square|");
    assert_contains(words, "|#114|");
    g_assert_null(strstr(words, "diagonal"));
}

static void test_a_game_names_its_rows(void)
{
    g_autoptr(ExportSource) source = source_of("gametree", "[[3,12],[2,4]]", "", "minimax");
    g_autofree char *english = words_of(source);
    g_assert_cmpuint(count_of(english, "|MAX|"), ==, 2);
    g_assert_null(strstr(english, "lpha"));
    g_assert_null(strstr(english, "cut"));

    use_japanese(TRUE);
    g_autofree char *japanese = words_of(source);
    use_japanese(FALSE);
    assert_contains(japanese, "|先手番|MAX|後手番|MIN|");
}

static void test_moves_under_cards(void)
{
    for (int japanese = TRUE; japanese >= FALSE; japanese--) {
        use_japanese(japanese);
        g_autoptr(ExportSource) source =
            source_of("shogi", "4k/g4/p4/G3P/K4 b - 1", "evaluation=material", "full-width");
        source->query.options.limits_depth = TRUE;
        source->query.options.depth = 1;
        options_set_switch(&source->query.options, SWITCH_QUIESCENCE, TRUE);
        g_autoptr(Export) export = export_of(source, &export_tree);
        g_autofree char *words = words_of_page(export, 0);

        assert_reads_well(export);
        assert_contains(words, japanese ? "|▲５三金|−800|" : "|▲Gx5c|−800|");
    }
}

static void test_moves_leave_room_for_a_close_up(void)
{
    g_autoptr(ExportSource) source = source_of("shogi", "startpos", "", "full-width");
    source->query.options.limits_depth = TRUE;
    source->query.options.depth = 3;
    source->step = 901;
    g_autoptr(Export) export = export_of(source, &export_tree);
    g_autofree char *words = words_of_page(export, 0);

    assert_reads_well(export);
    assert_contains(words, "|Close-up|");
    assert_contains(words, "|MIN|");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    use_japanese(FALSE);
    g_test_add_func("/tree-picture/beside-a-board", test_it_fits_beside_a_board);
    g_test_add_func("/tree-picture/decks-keep-still", test_decks_keep_still);
    g_test_add_func("/tree-picture/rounds", test_rounds_share_their_places);
    g_test_add_func("/tree-picture/close-up", test_a_folded_step_has_a_close_up);
    g_test_add_func("/tree-picture/range", test_a_range_is_folded_for_its_steps);
    g_test_add_func("/tree-picture/long-solution", test_a_long_solution_shows_its_end);
    g_test_add_func("/tree-picture/f", test_cards_give_f);
    g_test_add_func("/tree-picture/twins", test_repeats_have_twins);
    g_test_add_func("/tree-picture/twin-label", test_a_repeat_names_its_twin);
    g_test_add_func("/tree-picture/twin-key", test_the_legend_has_an_arrow_only_if_the_tree_does);
    g_test_add_func("/tree-picture/duplicate-subtrees", test_duplicate_subtrees_are_linked);
    g_test_add_func("/tree-picture/twin-links", test_twin_links_stay_in_the_frame);
    g_test_add_func("/tree-picture/weight", test_cards_give_the_weight);
    g_test_add_func("/tree-picture/crosses", test_eight_queens_have_crosses);
    g_test_add_func("/tree-picture/game-rows", test_a_game_names_its_rows);
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        g_autofree char *examples = g_strdup_printf("/tree-picture/%s/examples", entry->puzzle->id);
        g_autofree char *strategies =
            g_strdup_printf("/tree-picture/%s/strategies", entry->puzzle->id);
        g_test_add_data_func(examples, entry->puzzle, test_examples_read_well);
        g_test_add_data_func(strategies, entry->puzzle, test_strategies_read_well);
    }
    g_test_add_func("/tree-picture/moves-under-cards", test_moves_under_cards);
    g_test_add_func("/tree-picture/moves-leave-room-for-a-close-up",
                    test_moves_leave_room_for_a_close_up);
    return g_test_run();
}
