/* The tree's layout, and the views that follow the cursor. */
#include "model/jobs/job-runner.h"
#include "model/narration/watch-narration.h"
#include "model/tab/tab.h"
#include "puzzles/gametree/gametree.h"
#include "puzzles/graph/graph-puzzle.h"
#include "study/recording/commentary.h"
#include "support/fixtures.h"
#include "support/instances.h"
#include "views/steps/painter.h"
#include "views/tree/inset.h"

#include <math.h>

enum { INSTANCES = 1, STOPS = 2, NODE_LIMIT = 60, BREADTH = 7, SIDE = 440 };

/* The status shows about this many characters on one line in a window 1024 pixels wide. */
enum { LONGEST_SENTENCE = 120 };

static void write_subtree(GString *text, const Recording *recording, const TreeLayout *layout,
                          guint32 index)
{
    g_autoptr(Position) position =
        recording_position(recording, tree_layout_spot(layout, index)->node);
    g_autofree char *name = position_format_state(position);
    gboolean any = FALSE;

    g_string_append(text, name);
    for (guint32 child = index + 1; child < layout->spots->len; child++) {
        if (tree_layout_spot(layout, child)->parent == index) {
            g_string_append(text, any ? ", " : "(");
            write_subtree(text, recording, layout, child);
            any = TRUE;
        }
    }
    g_string_append(text, any ? ")" : "");
}

static Recording *record_example(guint index, const char *strategy)
{
    const Example *example = &graph_puzzle.examples[index];
    g_autoptr(Position) start = puzzle_load_example(&graph_puzzle, example);
    Query query =
        strategy != NULL ? query_for(start, strategy, NULL) : query_of_example(example, start);
    return record(start, &query, NULL);
}

static void test_classroom_graph_unfolds(void)
{
    g_autoptr(Recording) recording = record_example(1, NULL);
    g_autoptr(TreeFolds) folds = tree_folds_new(recording->trace, 0, BREADTH, SHOW_KEPT);
    g_autoptr(TreeLayout) layout = tree_layout_new(folds);
    g_autoptr(GString) text = g_string_new(NULL);

    write_subtree(text, recording, layout, 0);
    tree_layout_seek(layout, trace_length(recording->trace));
    g_assert_cmpstr(text->str, ==, "S(A(B(G), C), B(A(C), G))");
    g_assert_cmpuint(layout->kept, ==, 9);
}

static void test_edges_reach_a_node_without_a_value(void)
{
    g_autoptr(Position) start = position_of(&gametree_puzzle, "[[1]]", NULL, NULL);
    Query query = query_for(start, "minimax", NULL);
    g_autoptr(Recording) recording = record(start, &query, NULL);
    g_autoptr(TreeFolds) folds = tree_folds_new(recording->trace, 0, BREADTH, SHOW_ALL);
    g_autoptr(TreeLayout) layout = tree_layout_new(folds);
    const Board *board = board_of(&gametree_puzzle);
    Instant cursor = trace_node(recording->trace, 1)->born;
    ViewContext context = {SIDE, SIDE, 1, {-SIDE / 2.0, 0}, &light_palette, .board = board};
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
    cairo_t *cr = cairo_create(image);

    tree_draw(cr, &context,
              &(TreeScene){board, recording, layout, cursor, NO_TREE_NODE, .question = NULL});
    cairo_destroy(cr);
    const guint32 *pixels = (const void *)cairo_image_surface_get_data(image);
    int below_root = (int)board->thumbnail(start).height + 4;
    g_assert_cmphex(pixels[below_root * SIDE + SIDE / 2], !=, 0);
    cairo_surface_destroy(image);
}

static void assert_visits(const char *strategy, const char *expected)
{
    g_autoptr(Recording) recording = record_example(2, strategy);
    g_autoptr(TreeFolds) folds = tree_folds_new(recording->trace, 0, BREADTH, SHOW_ALL);
    g_autoptr(TreeLayout) layout = tree_layout_new(folds);
    g_auto(GStrv) names = g_new0(char *, 16);

    for (guint32 i = 0; i < layout->spots->len; i++) {
        TreeIndex node = tree_layout_spot(layout, i)->node;
        guint number =
            tree_node_number(trace_node(recording->trace, node), trace_length(recording->trace));
        g_autoptr(Position) position = recording_position(recording, node);
        if (number > 0)
            names[number - 1] = position_format_state(position);
    }
    g_autofree char *order = g_strjoinv(" ", names);
    g_assert_cmpstr(order, ==, expected);
}

static void test_binary_tree_is_numbered(void)
{
    assert_visits("bfs", "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15");
    assert_visits("dfs", "1 2 4 8 9 5 10 11 3 6 12 13 7 14 15");
}

static void assert_sound(const TreeLayout *layout, const Recording *recording)
{
    guint total = 0;
    for (guint depth = 0; depth < tree_layout_depths(layout); depth++) {
        for (guint32 i = tree_layout_first_at(layout, depth);
             i < tree_layout_first_at(layout, depth + 1); i++) {
            const Spot *spot = tree_layout_spot(layout, i);
            g_assert_cmpuint(trace_node(recording->trace, spot->node)->depth, ==, depth);
            g_assert_true(i == tree_layout_first_at(layout, depth) ||
                          spot->column - spot[-1].column > 0.999);
            total += 1 + spot->folded;
        }
    }
    g_assert_cmpuint(total, ==, layout->folds->round.end - layout->folds->round.first);
    for (guint move = 0; move < recording->path->len; move++) {
        TreeIndex node = g_array_index(recording->path, TreeIndex, move);
        g_assert_cmpuint(tree_layout_spot_of(layout, node)->node, ==, node);
    }
}

static void test_large_tree_folds(void)
{
    g_autoptr(Position) start = sliding(CLASSROOM, "blank-first");
    Query query = query_for(start, "bfs", NULL);
    g_autoptr(Recording) recording = record(start, &query, NULL);
    g_autoptr(TreeFolds) folds = tree_folds_new(recording->trace, 0, BREADTH, SHOW_ALL);
    g_autoptr(TreeLayout) folded = tree_layout_new(folds);
    TreeIndex deep = recording->trace->nodes->len / 2;

    tree_layout_seek(folded, trace_length(recording->trace));
    assert_sound(folded, recording);
    g_assert_cmpuint(folded->spots->len, <, 100);
    g_assert_cmpuint(tree_layout_spot_of(folded, deep)->node, !=, deep);

    tree_folds_open(folds, deep);
    g_autoptr(TreeLayout) unfolded = tree_layout_new(folds);
    tree_layout_seek(unfolded, trace_length(recording->trace));
    assert_sound(unfolded, recording);
    g_assert_cmpuint(tree_layout_spot_of(unfolded, deep)->node, ==, deep);
}

/* The root of the binary tree has two children, whose subtrees end up four columns wide. */
static void test_first_nodes_gather(void)
{
    g_autoptr(Recording) recording = record_example(2, "bfs");
    g_autoptr(TreeFolds) folds = tree_folds_new(recording->trace, 0, BREADTH, SHOW_KEPT);
    g_autoptr(TreeLayout) layout = tree_layout_new(folds);
    const Spot *root = tree_layout_spot(layout, 0), *left = root + 1, *right = root + 2;
    TreeScene scene = {board_of(&graph_puzzle), recording, layout,
                       .cursor = trace_node(recording->trace, right->node)->born};
    g_autoptr(GArray) shown = tree_shown_spots(&scene, 3);
    double final_column = left->column;

    g_assert_null(tree_shown_spots(&scene, 2));
    g_assert_cmpfloat(right->column - left->column, >=, 4);
    tree_layout_gather(layout, shown);
    g_assert_cmpfloat_with_epsilon(root->column - left->column, 0.5, 1e-9);
    g_assert_cmpfloat_with_epsilon(right->column - root->column, 0.5, 1e-9);
    g_assert_cmpfloat_with_epsilon(left->column + left->lag, final_column, 1e-9);
    g_assert_true(tree_layout_ease(layout, 0.5));
    g_assert_false(tree_layout_ease(layout, 0));
    tree_layout_gather(layout, NULL);
    g_assert_cmpfloat(left->column, ==, final_column);
}

/* A tree view in little: it lays out again only for another round. */
typedef struct {
    const Board *board;
    EdgTab *tab;
    guint round;
    TreeFolds *folds;
    TreeLayout *layout;
} Watcher;

static void watcher_clear(Watcher *watcher)
{
    g_clear_pointer(&watcher->layout, tree_layout_free);
    g_clear_pointer(&watcher->folds, tree_folds_free);
}

static void watch(Watcher *watcher)
{
    const Trace *trace = edg_run_recording(edg_tab_run(watcher->tab))->trace;
    Instant cursor = edg_run_cursor(edg_tab_run(watcher->tab));
    if (watcher->layout == NULL || watcher->round != trace_round_at(trace, cursor)) {
        watcher_clear(watcher);
        watcher->round = trace_round_at(trace, cursor);
        watcher->folds = tree_folds_new(trace, watcher->round, BREADTH, SHOW_ALL);
        watcher->layout = tree_layout_new(watcher->folds);
    }
    tree_layout_seek(watcher->layout, cursor);
}

static void add_pixels(GString *state, const Watcher *watcher)
{
    EdgTab *tab = watcher->tab;
    TreeScene tree = {watcher->board,
                      edg_run_recording(edg_tab_run(tab)),
                      watcher->layout,
                      edg_run_cursor(edg_tab_run(tab)),
                      edg_run_node(edg_tab_run(tab)),
                      .question = NULL};
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 2 * SIDE, SIDE);
    cairo_t *cr = cairo_create(image);
    Point centre =
        rect_centre(tree_cell(&tree, tree_layout_spot_of(tree.layout, tree.current_node)));
    ViewContext context = {SIDE,
                           SIDE,
                           1,
                           {centre.x - SIDE / 2.0, centre.y - SIDE / 2.0},
                           &light_palette,
                           .board = watcher->board};

    tree_draw(cr, &context, &tree);
    tree_inset_draw(cr, &context, &tree);
    cairo_translate(cr, SIDE, 0);
    StepsLayout steps = steps_layout(&context, tree.recording);
    steps_draw(cr, &context, &steps,
               &(StepsScene){tree.recording, tree.cursor, tree.current_node, FALSE});
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_surface_flush(image);
    g_autofree char *sum =
        g_compute_checksum_for_data(G_CHECKSUM_MD5, cairo_image_surface_get_data(image),
                                    (gsize)SIDE * cairo_image_surface_get_stride(image));
    g_string_append(state, sum);
    cairo_destroy(cr);
    cairo_surface_destroy(image);
}

static char *view_state(const Watcher *watcher)
{
    EdgTab *tab = watcher->tab;
    const StateTable *states = edg_run_recording(edg_tab_run(tab))->trace->states;
    g_auto(Narration) step = narrate_run(edg_tab_run(tab));
    g_autofree char *board = position_format_state(edg_run_shown_position(edg_tab_run(tab)));
    GString *state = g_string_new(NULL);

    g_string_printf(state, "%s|%s|%u %u|", step.headline, board, watcher->layout->kept,
                    watcher->layout->dropped);
    for (guint32 i = 0; i < watcher->layout->spots->len; i++)
        g_string_append_printf(state, "%g+%u ", tree_layout_spot(watcher->layout, i)->column,
                               tree_layout_spot(watcher->layout, i)->folded);
    for (guint32 i = 0; i < state_table_size(states); i++) {
        StateMark standing = search_marks_of_state(edg_run_search_marks(edg_tab_run(tab)),
                                                   state_table_at(states, i));
        g_string_append_printf(state, "%d#%u ", standing.mark, standing.number);
    }
    add_pixels(state, watcher);
    return g_string_free(state, FALSE);
}

static char *walk_to(Watcher *watcher, guint from, guint to)
{
    edg_run_seek(edg_tab_run(watcher->tab), from);
    for (watch(watcher); edg_run_cursor(edg_tab_run(watcher->tab)) != to + 1; watch(watcher)) {
        edg_run_search_marks(edg_tab_run(watcher->tab));
        edg_run_step(edg_tab_run(watcher->tab), from < to ? 1 : -1);
    }
    return view_state(watcher);
}

static void check_any_way_there(Watcher *watcher, GRand *random)
{
    guint length = edg_run_playback(edg_tab_run(watcher->tab))->length;
    for (guint stop = 0; stop < STOPS && length > 0; stop++) {
        guint place = g_rand_int_range(random, 0, (gint32)length);
        g_autofree char *forwards = walk_to(watcher, 0, place);
        g_autofree char *backwards = walk_to(watcher, length, place);
        g_autofree char *next = walk_to(watcher, place + 1, place + 1);
        edg_run_seek(edg_tab_run(watcher->tab), g_rand_int_range(random, 0, (gint32)length + 1));
        watcher_clear(watcher);
        g_autofree char *jumped = walk_to(watcher, place, place);
        g_assert_cmpstr(forwards, ==, backwards);
        g_assert_cmpstr(forwards, ==, jumped);
        g_assert_cmpstr(forwards, !=, next);
    }
    edg_run_seek(edg_tab_run(watcher->tab), length);
    watch(watcher);
    assert_sound(watcher->layout, edg_run_recording(edg_tab_run(watcher->tab)));
    watcher_clear(watcher);
}

static void test_any_way_there(const void *data)
{
    const Board *board = data;
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    g_autoptr(EdgTab) tab = edg_tab_new(board->puzzle);
    Watcher watcher = {board, .tab = tab};

    edg_tab_set_visible(tab, TRUE);
    for (guint round = 0; round < INSTANCES; round++) {
        g_autoptr(Position) start = random_instance(board->puzzle, random);
        g_autoptr(GPtrArray) strategies = traceable_strategies(start);
        for (guint i = 0; i < strategies->len; i++) {
            Query query = random_query(strategies->pdata[i], NODE_LIMIT, random);
            edg_setup_edit(edg_tab_setup(tab), start);
            edg_setup_set_query(edg_tab_setup(tab), &query);
            edg_tab_solve(tab);
            edg_tab_set_inspecting(tab, TRUE);
            WAIT_UNTIL(!jobs_are_outstanding() && !edg_setup_is_arranging(edg_tab_setup(tab)));
            check_any_way_there(&watcher, random);
        }
    }
}

static void test_sentences_fit_a_line(const void *data)
{
    const Puzzle *puzzle = data;
    g_autoptr(Position) start = puzzle_load_example(puzzle, &puzzle->examples[0]);
    g_autoptr(GPtrArray) strategies = traceable_strategies(start);

    for (guint i = 0; i < strategies->len; i++) {
        Query query =
            query_of(start, ((const Strategy *)strategies->pdata[i])->id, "node-limit=300");
        g_autoptr(Recording) recording = record(start, &query, NULL);
        /* A step that explains its jumps has a second sentence, for the status's second line. */
        glong lines = recording_pseudocode(recording)->jumps != NULL ? 2 : 1;
        for (Instant cursor = 1; cursor <= trace_length(recording->trace); cursor++) {
            g_autofree char *sentence = commentary_step(recording, cursor);
            /* An illegal move quotes the puzzle's own reason, which may list several faults. */
            if (trace_step(recording->trace, cursor)->kind != STEP_DROP_ILLEGAL &&
                g_utf8_strlen(sentence, -1) > lines * LONGEST_SENTENCE)
                g_test_fail_printf("Too long: %s", sentence);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tree/classroom-graph-unfolds", test_classroom_graph_unfolds);
    g_test_add_func("/tree/binary-tree-is-numbered", test_binary_tree_is_numbered);
    g_test_add_func("/tree/edges-reach-a-node-without-a-value",
                    test_edges_reach_a_node_without_a_value);
    g_test_add_func("/tree/first-nodes-gather", test_first_nodes_gather);
    g_test_add_func("/tree/large-tree-folds", test_large_tree_folds);
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        g_autofree char *path = g_strdup_printf("/tree/%s/any-way-there", entry->puzzle->id);
        g_test_add_data_func(path, entry->board, test_any_way_there);
        g_autofree char *sentences =
            g_strdup_printf("/tree/%s/sentences-fit-a-line", entry->puzzle->id);
        g_test_add_data_func(sentences, entry->puzzle, test_sentences_fit_a_line);
    }
    return g_test_run();
}
