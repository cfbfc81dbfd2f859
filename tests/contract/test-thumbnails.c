/* The small pictures of states, on every board and for every example. */
#include "board/board.h"
#include "contract/contract.h"
#include "search/store/state-table.h"
#include "support/exports.h"

#include <math.h>

#define BORDER 12
#define STATES_TRIED 12
#define LEAST_THUMBNAIL_TEXT 14

/* The first few states that a breadth-first search reaches, including illegal ones. */
static StateTable *states_near(const Position *start)
{
    const StateSpace *space = &position_problem(start)->space;
    StateTable *table = state_table_new(space->state_size);
    g_autofree Move *moves = g_new(Move, space->max_moves + space->max_illegal_moves + 1);
    g_autofree void *next = g_malloc(space->state_size);

    state_table_add(table, start->state);
    for (guint i = 0; i < state_table_size(table); i++) {
        guint count = space->moves(space->rules, state_table_at(table, i), moves);
        if (space->illegal_moves != NULL)
            count += space->illegal_moves(space->rules, state_table_at(table, i), moves + count);
        for (guint j = 0; j < count && state_table_size(table) < STATES_TRIED; j++) {
            space->apply(space->rules, state_table_at(table, i), moves[j], next);
            state_table_add(table, next);
        }
    }
    return table;
}

/* Fails the test if anything is drawn outside the thumbnail's area. */
static GBytes *picture_of(const Board *board, const Position *position, double scale)
{
    Thumbnail shape = board->thumbnail(position);
    Rect area = {BORDER, BORDER, round(shape.width * scale), round(shape.height * scale)};
    int width = (int)area.width + 2 * BORDER, height = (int)area.height + 2 * BORDER;
    gsize size = sizeof(guint32) * width * height;
    guint32 *pixels = g_malloc0(size);
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (guchar *)pixels, CAIRO_FORMAT_ARGB32, width, height, 4 * width);
    cairo_t *cr = cairo_create(surface);

    board->draw_thumbnail(cr, position, area, &light_palette, NULL);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            g_assert_true(pixels[y * width + x] == 0 || rect_contains(area, (Point){x, y}));
    return g_bytes_new_take(pixels, size);
}

static void check_states_near(const Board *board, const Position *start, double scale)
{
    g_autoptr(StateTable) states = states_near(start);
    g_autoptr(GHashTable) pictures =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    for (guint i = 0; i < state_table_size(states); i++) {
        g_autoptr(Position) position = position_with_state(start, state_table_at(states, i));
        g_assert_cmpfloat(board->thumbnail(position).width, ==, board->thumbnail(start).width);
        g_assert_cmpfloat(board->thumbnail(position).height, ==, board->thumbnail(start).height);
        g_assert_true(g_hash_table_add(pictures, picture_of(board, position, scale)));
    }
}

static void test_distinct_and_in_bounds(const void *puzzle)
{
    static const double scales[] = {0.3, 0.6, 1, 4};
    const Board *board = board_of(puzzle);
    for (const Example *example = board->puzzle->examples; example->name != NULL; example++) {
        g_autoptr(Position) start = puzzle_load_example(board->puzzle, example);
        for (gsize i = 0; i < G_N_ELEMENTS(scales); i++)
            check_states_near(board, start, scales[i]);
    }
}

/* Every picture of a search is drawn as large as its thumbnails' text needs. */
static void test_text_is_large(const void *puzzle)
{
    const Board *board = board_of(puzzle);
    g_autoptr(Position) start = puzzle_load_example(board->puzzle, board->puzzle->examples);
    g_autoptr(StateTable) states = states_near(start);
    Thumbnail shape = board->thumbnail(start);

    for (guint i = 0; i < state_table_size(states); i++) {
        g_autoptr(Position) position = position_with_state(start, state_table_at(states, i));
        GArray *log = NULL;
        cairo_t *cr = text_log_context_new(&log);
        board->draw_thumbnail(cr, position, (Rect){0, 0, shape.width, shape.height}, &light_palette,
                              NULL);
        g_assert_cmpfloat(text_log_smallest(log), >=, LEAST_THUMBNAIL_TEXT);
        assert_no_overlap(log);
        cairo_destroy(cr);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_test_for_each_puzzle("/thumbnails/distinct-and-in-bounds", test_distinct_and_in_bounds);
    add_test_for_each_puzzle("/thumbnails/text-is-large", test_text_is_large);
    return g_test_run();
}
