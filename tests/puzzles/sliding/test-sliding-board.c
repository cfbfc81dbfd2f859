/* The sliding board's layout and input, checked without a display. */
#include "contract/board-checks.h"
#include "puzzles/sliding/board/board.h"
#include "puzzles/sliding/board/layout.h"
#include "support/fixtures.h"
#include "support/scenes.h"

static Scene scene_of(const Position *position, double width, double height)
{
    Scene scene = scene_at_rest(position, TRUE);
    scene.width = width;
    scene.height = height;
    return scene;
}

static void test_every_size_fits(void)
{
    static const double sizes[][2] = {{300, 180}, {790, 220}, {330, 470}, {1900, 950}};
    for (guint size = 0; size < 81; size++) {
        g_autoptr(Position) position = sliding_of_size(2 + size % 9, 2 + size / 9, NULL);
        for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
            Scene scene = scene_of(position, sizes[i][0], sizes[i][1]);
            assert_items_are_reachable(&sliding_board, &scene);
            SlidingLayout layout = sliding_layout(&scene);
            Rect both = rect_around(layout.board.area, layout.goal.area);
            Rect shared = rect_within(layout.board.area, layout.goal.area);
            g_assert_true(both.x >= 0 && both.x + both.width <= scene.width);
            g_assert_true(both.y >= 0 && both.y + both.height <= scene.height);
            g_assert_true(shared.width < 0 || shared.height < 0);

            scene.hides_goal = TRUE;
            assert_items_are_reachable(&sliding_board, &scene);
            Rect alone = sliding_layout(&scene).board.area;
            g_assert_cmpfloat(MAX(alone.width / scene.width, alone.height / scene.height), >, 0.9);
        }
    }
}

static void test_edits(void)
{
    g_autoptr(Position) position = sliding(CLASSROOM, "blank-first");
    g_autoptr(Position) other_goal = sliding(CLASSROOM, "102345678");
    Scene scene = scene_of(position, 640, 400);

    g_auto(Intent) with_blank = scene_drag(&sliding_board, &scene, 7, 0);
    g_auto(Intent) in_goal = scene_drag(sliding_board.goal_board, &scene, 0, 1);
    g_auto(Intent) across =
        scene_drag_to(&sliding_board, &scene, 0, rect_centre(sliding_layout(&scene).goal.area));
    g_auto(Intent) outside = scene_drag(&sliding_board, &scene, 0, NO_ITEM);
    assert_position(with_blank.edit, "0 3 6/8 7 1/2 5 4");
    g_assert_true(position_equal(in_goal.edit, other_goal));
    g_assert_null(across.edit);
    g_assert_null(outside.edit);

    g_auto(Intent) pick = scene_drag(&sliding_board, &scene, 4, 4);
    g_assert_cmpint(scene.input_state.selected, ==, 4);
    g_assert_null(pick.edit);
    g_auto(Intent) put_back = scene_drag(&sliding_board, &scene, 4, 4);
    g_assert_cmpint(scene.input_state.selected, ==, NO_ITEM);
    g_assert_null(put_back.edit);
}

static void test_keyboard_reaches_every_cell(void)
{
    for (guint size = 0; size < 81; size += 4) {
        g_autoptr(Position) position = sliding_of_size(2 + size % 9, 2 + size / 9, NULL);
        Scene scene = scene_of(position, 820, 410);
        guint cells = sliding_rules(position)->cells;
        g_assert_cmpuint(scene_count_reachable(&sliding_board, scene), ==, cells);
        g_assert_cmpuint(scene_count_reachable(sliding_board.goal_board, scene), ==, cells);
    }
}

static void test_play_at_the_edge(void)
{
    g_autoptr(Position) position = sliding("1 2 3 4/5 6 7 0", NULL);
    Interaction interaction = interaction_new(&sliding_board);
    Scene scene = scene_of(position, 640, 400);
    scene.editing = FALSE;

    g_auto(Intent) row = scene_drag(&sliding_board, &scene, 4, 6);
    g_auto(Intent) blocked = interaction_arrow(&interaction, &scene, -1, 0, FALSE);
    g_assert_cmpuint(row.moves->len, ==, 3);
    g_assert_null(blocked.moves);
    g_assert_cmpstr(blocked.refusal, ==, "No tile can slide that way");
}

/* Tile 5 is dragged by this many cells towards the gap, and this many downwards. */
static Scene scene_with_drag(const Position *position, double along, double across)
{
    Scene scene = scene_of(position, 640, 400);
    double pitch = sliding_layout(&scene).board.pitch;
    scene.editing = FALSE;
    scene.progress = 0;
    scene.input_state.dragged = 4;
    scene.input_state.drag = (Point){along * pitch, across * pitch};
    return scene;
}

static void test_drag_slides_past_halfway(void)
{
    static const struct {
        double along, across;
        guint moves;
    } drags[] = {{0, 0, 3}, {0.45, 0, 0}, {0.55, 0, 3}, {0.55, -1, 3},
                 {9, 0, 3}, {-0.6, 0, 0}, {0.1, -1, 0}};
    g_autoptr(Position) position = sliding("1 2 3 4/5 6 7 0", NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(drags); i++) {
        Scene scene = scene_with_drag(position, drags[i].along, drags[i].across);
        Point end =
            point_moved(scene_item_centre(&sliding_board, &scene, 4), scene.input_state.drag);
        g_auto(Intent) intent = scene_drag_to(&sliding_board, &scene, 4, end);
        g_assert_cmpuint(intent.moves != NULL ? intent.moves->len : 0, ==, drags[i].moves);
        g_assert_null(intent.refusal);
    }
}

static gboolean look_alike(Scene a, Scene b)
{
    return scenes_look_alike(&sliding_board, &a, &b, LAYER_MOVING);
}

static void test_dragged_tiles_keep_to_their_line(void)
{
    g_autoptr(Position) position = sliding("2 1 3 4/7 5 6 0", NULL);
    g_autoptr(Position) slid = sliding("2 1 3 4/0 7 5 6", NULL);
    Scene held = scene_with_drag(position, 0.6, 0), released = held;
    released.to = slid;

    g_assert_false(look_alike(held, scene_with_drag(position, 0.4, 0)));
    g_assert_true(look_alike(held, scene_with_drag(position, 0.6, -2)));
    g_assert_true(look_alike(scene_with_drag(position, 1, 0), scene_with_drag(position, 3, 0)));
    g_assert_true(look_alike(scene_with_drag(position, 0, 0), scene_with_drag(position, -1, 0)));
    /* The glide begins where the drag ended. */
    g_assert_true(look_alike(held, released));
}

static cairo_surface_t *picture_new(const BoardPicture *picture, Point size)
{
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)size.x, (int)size.y);
    cairo_t *cr = cairo_create(surface);
    picture->draw(cr, size.x, size.y);
    cairo_destroy(cr);
    return surface;
}

/* The mean difference of a colour channel between two tiles, from 0 to 255. */
static double tile_difference(cairo_surface_t *picture, gsize side, gsize columns, gsize a, gsize b)
{
    const guint8 *data = cairo_image_surface_get_data(picture);
    gsize stride = (gsize)cairo_image_surface_get_stride(picture);
    const guint8 *first = data + a / columns * side * stride + a % columns * side * 4;
    const guint8 *second = data + b / columns * side * stride + b % columns * side * 4;
    double sum = 0;
    for (gsize y = 0; y < side; y++)
        for (gsize x = 0; x < side * 4; x++)
            sum += ABS(first[y * stride + x] - second[y * stride + x]);
    return sum / (double)(side * side * 3);
}

static void test_no_two_tiles_of_a_picture_are_alike(void)
{
    static const guint shapes[][2] = {{2, 2}, {3, 3}, {4, 4}, {2, 10}, {10, 2}, {10, 10}};
    const guint side = 30;
    for (const BoardPicture *picture = sliding_board.pictures; picture->id != NULL; picture++) {
        for (gsize i = 0; i < G_N_ELEMENTS(shapes); i++) {
            guint columns = shapes[i][0], rows = shapes[i][1];
            cairo_surface_t *surface = picture_new(picture, (Point){columns * side, rows * side});
            double least = 255;
            for (guint a = 0; a < columns * rows; a++)
                for (guint b = 0; b < a; b++)
                    least = MIN(least, tile_difference(surface, side, columns, a, b));
            g_test_message("%s %ux%u: %.1f", picture->id, columns, rows, least);
            g_assert_cmpfloat(least, >, columns * rows <= 16 ? 15 : 3);
            cairo_surface_destroy(surface);
        }
    }
}

/* Whatever the goal, a solved board shows the same whole picture, with no gap and no numbers. */
static void test_solved_board_shows_the_whole_picture(void)
{
    g_autoptr(Position) last = sliding("1 2 3/4 5 6/7 8 0", NULL);
    g_autoptr(Position) snail = sliding("1 2 3/8 0 4/7 6 5", "snail");
    Scene scenes[] = {scene_of(last, 400, 400), scene_of(snail, 400, 400)};
    scenes[0].hides_goal = scenes[1].hides_goal = TRUE;
    scenes[0].picture = scenes[1].picture =
        picture_new(sliding_board.pictures, sliding_board.picture_size(scenes));

    g_assert_false(look_alike(scenes[0], scenes[1]));
    scenes[0].editing = scenes[1].editing = FALSE;
    cairo_surface_t *shots[2];
    for (int i = 0; i < 2; i++) {
        shots[i] = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 340, 340);
        cairo_t *cr = cairo_create(shots[i]);
        /* The rounded corners are left out, where the tiles beneath show through. */
        cairo_translate(cr, -30, -30);
        sliding_draw(cr, &scenes[i], LAYER_STILL);
        sliding_draw(cr, &scenes[i], LAYER_MOVING);
        cairo_destroy(cr);
    }
    int size = 340 * cairo_image_surface_get_stride(shots[0]);
    g_assert_cmpmem(cairo_image_surface_get_data(shots[0]), size,
                    cairo_image_surface_get_data(shots[1]), size);
    cairo_surface_destroy(shots[0]);
    cairo_surface_destroy(shots[1]);
    cairo_surface_destroy(scenes[0].picture);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sliding/board/every-size-fits", test_every_size_fits);
    g_test_add_func("/sliding/board/edits", test_edits);
    g_test_add_func("/sliding/board/keyboard-reaches-every-cell", test_keyboard_reaches_every_cell);
    g_test_add_func("/sliding/board/play-at-the-edge", test_play_at_the_edge);
    g_test_add_func("/sliding/board/drag-slides-past-halfway", test_drag_slides_past_halfway);
    g_test_add_func("/sliding/board/dragged-tiles-keep-to-their-line",
                    test_dragged_tiles_keep_to_their_line);
    g_test_add_func("/sliding/board/no-two-tiles-alike", test_no_two_tiles_of_a_picture_are_alike);
    g_test_add_func("/sliding/board/solved-picture", test_solved_board_shows_the_whole_picture);
    return g_test_run();
}
