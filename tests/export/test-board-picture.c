/* Boards as slides, as pictures and as exercises. */
#include "contract/contract.h"
#include "export/board-picture.h"
#include "puzzles/gametree/gametree.h"
#include "support/exports.h"

#define CLASSROOM_TREE "S[A[E[2,4],F[7,5]],B[G[1,3],H[9,6]]]"
#define STEPS_TRIED 24

static void make_deck(ExportSource *source, Instant last_step, gboolean is_half)
{
    source->step = 1;
    source->last_step = last_step;
    source->beside = is_half ? &export_board : NULL;
}

static void check_example(const Puzzle *puzzle, const Example *example)
{
    g_autoptr(Position) start = puzzle_load_example(puzzle, example);
    Query query =
        query_of(start, example->strategy != NULL ? example->strategy : "auto", "node-limit=200");
    g_autoptr(ExportSource) source = export_source_new(start, &query);
    g_autoptr(Export) still = export_of(source, &export_board);

    g_test_message("%s", example->name);
    assert_reads_well(still);
    for (int is_half = FALSE; is_half <= TRUE; is_half++) {
        make_deck(source, STEPS_TRIED, is_half);
        g_autoptr(Export) deck = export_of(source, &export_board);
        assert_reads_well(deck);
    }
}

static void test_examples_read_well(const void *data)
{
    const Puzzle *puzzle = data;
    g_autoptr(Position) usual = puzzle->create(NULL, NULL, NULL);
    if (usual->layout != NULL) {
        g_test_skip("A board with a layout has tests of its own");
        return;
    }
    for (int japanese = TRUE; japanese >= FALSE; japanese--) {
        use_japanese(japanese);
        for (const Example *example = puzzle->examples; example->name != NULL; example++)
            check_example(puzzle, example);
    }
}

static void test_move_values_read_well(void)
{
    static const char *const games[][2] = {{"tictactoe", "XO./.X./..."}, {"connect4", NULL}};
    for (int japanese = TRUE; japanese >= FALSE; japanese--) {
        use_japanese(japanese);
        for (gsize i = 0; i < G_N_ELEMENTS(games); i++) {
            g_autoptr(ExportSource) source = source_of(games[i][0], games[i][1], "", "auto");
            g_autoptr(Search) search = search_new(&(SearchOptions){0}, NULL);
            source->snapshot.look_ahead = 2;
            source->snapshot.move_values = move_values_find(source->start, 2, search);
            g_autoptr(Export) picture = export_of(source, &export_board);
            assert_reads_well(picture);
        }
    }
}

static char *last_words_of(const ExportSource *source)
{
    g_autoptr(Export) deck = export_of(source, &export_board);
    return words_of_page(deck, deck->pages - 1);
}

/* Leaving labels out would also pass the check for overlaps, so this looks for each of them. */
static void test_a_game_tree_keeps_its_leaves(void)
{
    static const struct {
        const char *settings;
        guint leaves;
    } trees[] = {
        {"levels=4 branching=2", 16}, {"levels=2 branching=4", 16}, {"levels=3 branching=3", 27}};

    for (gsize i = 0; i < 2 * G_N_ELEMENTS(trees); i++) {
        g_autoptr(ExportSource) source =
            source_of("gametree", NULL, trees[i / 2].settings, "alphabeta");
        make_deck(source, LAST_STEP, i % 2);
        g_autoptr(Export) deck = export_of(source, &export_board);
        g_autofree char *tree = position_puzzle(source->start)->notation.format(source->start);
        g_auto(GStrv) values = g_regex_split_simple("\\D+", tree, 0, 0);

        assert_reads_well(deck);
        /* Only the left of two boards counts. */
        g_clear_pointer(&deck->beside, export_unref);
        g_assert_cmpuint(g_strv_length(values), ==, trees[i / 2].leaves + 2);
        for (guint page = 0; page < deck->pages; page++) {
            g_autofree char *words = words_of_page(deck, page);
            const char *rest = words;
            for (guint leaf = 1; leaf <= trees[i / 2].leaves; leaf++) {
                g_autofree char *piece = g_strdup_printf("|%s|", values[leaf]);
                rest = strstr(rest, piece);
                g_assert_nonnull(rest);
                rest++;
            }
        }
    }
}

static void test_a_caption_comes_from_the_run(void)
{
    /* From the right, H gives 9 and G 3, so B is 3. F gives 7 and E 4, and nothing is cut. */
    static const char *const runs[][3] = {
        {"alphabeta", "", "|Alpha-beta reads 5 of 8 leaves|"},
        {"alphabeta", "order=reverse", "|Alpha-beta reads 8 of 8 leaves|"},
        {"minimax", "", "|Minimax reads 8 of 8 leaves|"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(runs); i++) {
        g_autoptr(ExportSource) source = source_of("gametree", CLASSROOM_TREE, "", "auto");
        source->query = query_of(source->start, runs[i][0], runs[i][1]);
        make_deck(source, LAST_STEP, FALSE);
        g_autoptr(Export) deck = export_of(source, &export_board);
        g_autofree char *first = words_of_page(deck, 0);
        g_autofree char *last = words_of_page(deck, deck->pages - 1);
        assert_contains(first, "|Leaves read so far: 0 of 8|");
        assert_contains(last, runs[i][2]);
    }
}

static void test_wins_and_losses_have_signs(void)
{
    g_autoptr(ExportSource) source = source_of("gametree", GAMETREE_WIN_DRAW_LOSE, "", "minimax");
    make_deck(source, LAST_STEP, FALSE);
    g_autofree char *words = last_words_of(source);
    assert_contains(words, "|0|−1|+1|+1|−1|");
    g_assert_null(strstr(words, "|1|"));
}

static void test_a_search_does_not_name_the_false_coin(void)
{
    g_autoptr(ExportSource) source = source_of("coins", NULL, "", "auto");
    make_deck(source, 3, FALSE);
    g_autofree char *words = last_words_of(source);
    g_assert_null(strstr(words, "Solve must find"));
}

static void test_a_narrow_board_leaves_room(void)
{
    g_autoptr(ExportSource) source = source_of("queens", NULL, "size=4", "backtrack");
    make_deck(source, 3, TRUE);
    g_autoptr(Export) deck = export_of(source, &export_board);
    g_assert_cmpfloat(deck->frame.x, <, 540);
    g_assert_cmpfloat(deck->frame.x + VIEW_GAP + deck->beside->room.x, ==, ROOM_WIDTH);
}

static void test_japanese_names(void)
{
    static const char *const cases[][3] = {
        {"gametree", GAMETREE_WIN_DRAW_LOSE, "|先手番|MAX|後手番|MIN|先手番|MAX|"},
        {"hanoi", "AAA", "|大|中|小|"},
        {"hanoi", "AAA", "円盤小をAからBへ"},
        {"hanoi", "AA", "|大|小|"},
        {"hanoi", "AAAA", "|4|3|2|1|"},
    };
    use_japanese(TRUE);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(ExportSource) source = source_of(cases[i][0], cases[i][1], "", "auto");
        make_deck(source, 3, FALSE);
        g_autofree char *words = last_words_of(source);
        assert_contains(words, cases[i][2]);
    }
    use_japanese(FALSE);
}

static Scene exercise_of(const Position *position)
{
    Scene scene =
        board_picture_scene(board_of(position_puzzle(position)), position, (Point){600, 420}, 0);
    scene.is_neutral = TRUE;
    return scene;
}

static GBytes *pixels_of(const Scene *scene)
{
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)scene->width, (int)scene->height);
    cairo_t *cr = cairo_create(surface);
    board_picture_draw(cr, board_of(position_puzzle(scene->to)), scene);
    cairo_surface_flush(surface);
    GBytes *pixels = g_bytes_new(cairo_image_surface_get_data(surface),
                                 cairo_image_surface_get_stride(surface) * (gsize)scene->height);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return pixels;
}

static gboolean look_alike(const Scene *a, const Scene *b)
{
    g_autoptr(GBytes) one = pixels_of(a);
    g_autoptr(GBytes) other = pixels_of(b);
    return g_bytes_equal(one, other);
}

static void test_an_exercise_hides_the_false_coin(void)
{
    g_autoptr(Position) one = position_of(puzzle_find("coins"), NULL, "coin=2", NULL);
    g_autoptr(Position) other = position_of(puzzle_find("coins"), NULL, "coin=7", NULL);
    Scene a = exercise_of(one), b = exercise_of(other);

    g_assert_true(look_alike(&a, &b));
    a.is_neutral = b.is_neutral = FALSE;
    g_assert_false(look_alike(&a, &b));
}

static void test_an_exercise_hides_the_search(void)
{
    g_autoptr(Position) start = position_of(&gametree_puzzle, CLASSROOM_TREE, "", NULL);
    Query query = query_of(start, "alphabeta", "");
    g_autoptr(Recording) recording = record(start, &query, NULL);
    g_autoptr(SearchMarks) marks =
        search_marks_of_recording(recording, trace_length(recording->trace), 0);
    Scene blank = exercise_of(start), searched = blank;

    searched.search_marks = marks;
    g_assert_true(look_alike(&blank, &searched));
    blank.is_neutral = searched.is_neutral = FALSE;
    g_assert_false(look_alike(&blank, &searched));
}

/* A queen in the top row attacks different squares of the lower half from each column. */
static void test_an_exercise_hides_attacked_squares(void)
{
    g_autoptr(Position) one = position_of(puzzle_find("queens"), "1 0 0 0", "", NULL);
    g_autoptr(Position) other = position_of(puzzle_find("queens"), "2 0 0 0", "", NULL);
    Scene a = exercise_of(one), b = exercise_of(other);

    for (int is_neutral = FALSE; is_neutral <= TRUE; is_neutral++) {
        a.is_neutral = b.is_neutral = is_neutral;
        g_autoptr(GBytes) first = pixels_of(&a);
        g_autoptr(GBytes) second = pixels_of(&b);
        gsize half = g_bytes_get_size(first) / 2;
        g_autoptr(GBytes) first_half = g_bytes_new_from_bytes(first, half, half);
        g_autoptr(GBytes) second_half = g_bytes_new_from_bytes(second, half, half);
        g_assert_cmpint(g_bytes_equal(first_half, second_half), ==, is_neutral);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_test_for_each_puzzle("/board-picture/examples-read-well", test_examples_read_well);
    g_test_add_func("/board-picture/game-tree-keeps-its-leaves", test_a_game_tree_keeps_its_leaves);
    g_test_add_func("/board-picture/move-values", test_move_values_read_well);
    g_test_add_func("/board-picture/caption", test_a_caption_comes_from_the_run);
    g_test_add_func("/board-picture/signs", test_wins_and_losses_have_signs);
    g_test_add_func("/board-picture/false-coin", test_a_search_does_not_name_the_false_coin);
    g_test_add_func("/board-picture/narrow", test_a_narrow_board_leaves_room);
    g_test_add_func("/board-picture/japanese-names", test_japanese_names);
    g_test_add_func("/board-picture/exercise/false-coin", test_an_exercise_hides_the_false_coin);
    g_test_add_func("/board-picture/exercise/search", test_an_exercise_hides_the_search);
    g_test_add_func("/board-picture/exercise/attacks", test_an_exercise_hides_attacked_squares);
    return g_test_run();
}
