/* A large graph is drawn on an image in bulk. Cairo's own strokes of it are the oracle. */
#include "board/line-batch.h"
#include "puzzles/graph/board/board.h"
#include "puzzles/graph/graph-puzzle.h"
#include "puzzles/graph/random-graph.h"
#include "support/fixtures.h"
#include "support/scenes.h"

#include <math.h>

enum {
    WIDTH = 600,
    HEIGHT = 400,
    CELL = 20,
    COLUMNS = WIDTH / CELL,
    CELLS = COLUMNS * HEIGHT / CELL
};

static cairo_t *white_image_new(void)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
    cairo_t *cr = cairo_create(image);
    cairo_surface_destroy(image);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
    return cr;
}

/* Compares how dark the images are in the red channel, cell by cell, and destroys them. */
static void assert_alike(cairo_t *actual, cairo_t *expected, double tolerance)
{
    const guint32 *a = (const void *)cairo_image_surface_get_data(cairo_get_target(actual));
    const guint32 *b = (const void *)cairo_image_surface_get_data(cairo_get_target(expected));
    double differences[CELLS] = {0}, difference = 0, ink = 0;

    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        int red = (int)(b[i] >> 16 & 255);
        differences[i / WIDTH / CELL * COLUMNS + i % WIDTH / CELL] += (int)(a[i] >> 16 & 255) - red;
        ink += 255 - red;
    }
    for (guint cell = 0; cell < CELLS; cell++)
        difference += fabs(differences[cell]);
    g_assert_cmpfloat(ink, >, WIDTH * HEIGHT);
    g_assert_cmpfloat(difference / ink, <, tolerance);
    cairo_destroy(actual);
    cairo_destroy(expected);
}

static Point random_point(GRand *random)
{
    return (Point){g_rand_double_range(random, -300, 700), g_rand_double_range(random, -200, 500)};
}

/* Each batch differs from the last, which is kept, and many lines leave the image. */
static void test_lines(void)
{
    for (guint32 seed = 1; seed <= 4; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(BatchLine));
        cairo_t *batched = white_image_new(), *stroked = white_image_new();
        double width = 0.5 * seed;

        save_and_transform(batched, (Point){7, -3}, 1.5, 1.5);
        save_and_transform(stroked, (Point){7, -3}, 1.5, 1.5);
        for (guint i = 0; i < 100; i++) {
            BatchLine line = {.from = random_point(random), .from_width = width, .to_width = width};
            line.to = random_point(random);
            g_array_append_val(lines, line);
            trace_line(stroked, line.from, line.to);
            stroke_path(stroked, width, 0x000000ff);
        }
        draw_line_batch(batched, lines, 0x000000ff);
        assert_alike(batched, stroked, 0.03);
    }
}

/* On a recording surface the board strokes every edge and node, as it does for SVG. */
static void assert_drawn_as_vectors(const Scene *scene)
{
    cairo_t *direct = white_image_new(), *replayed = white_image_new();
    cairo_surface_t *recording = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);
    cairo_t *recorder = cairo_create(recording);

    g_assert_true(board_is_large(&graph_board, scene));
    graph_board.draw(direct, scene, LAYER_STILL);
    graph_board.draw(recorder, scene, LAYER_STILL);
    cairo_set_source_surface(replayed, recording, 0, 0);
    cairo_paint(replayed);
    cairo_destroy(recorder);
    cairo_surface_destroy(recording);
    assert_alike(direct, replayed, 0.05);
}

static void test_board(const void *settings)
{
    g_autofree char *table = random_graph_table(1, 300, 450);
    g_autoptr(Position) start = position_of(&graph_puzzle, table, settings, NULL);
    Query query = query_for(start, "bfs", NULL);
    g_autoptr(Recording) recording = record(start, &query, NULL);
    g_autoptr(SearchMarks) marks =
        search_marks_of_recording(recording, trace_length(recording->trace) / 2, 0);
    Scene scene = scene_of_size(start, TRUE, WIDTH, HEIGHT);

    assert_drawn_as_vectors(&scene);
    scene.editing = FALSE;
    scene.search_marks = marks;
    assert_drawn_as_vectors(&scene);
    scene.camera = (Camera){1.5, {0.8, 1}};
    assert_drawn_as_vectors(&scene);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/graph-large/lines", test_lines);
    g_test_add_data_func("/graph-large/board", NULL, test_board);
    g_test_add_data_func("/graph-large/directed-board", "edges=directed", test_board);
    return g_test_run();
}
