/* The maze's board without a display: strokes, walking, the camera and the drawing. */
#include "maze-picture.h"

#include "export/board-picture.h"
#include "puzzles/maze/board/board.h"
#include "puzzles/maze/board/editor.h"
#include "puzzles/maze/maze.h"
#include "support/fixtures.h"
#include "support/scenes.h"

#include <cairo-svg.h>
#include <math.h>

/* A board that carries out its intents. */
typedef struct {
    Position *position;
    Scene scene;
    Interaction interaction;
    char *refusal; /* Of the last input. */
} Desk;

static void desk_clear(Desk *desk)
{
    position_unref(desk->position);
    g_free(desk->refusal);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Desk, desk_clear)

static Desk desk_for(Position *taken, gboolean editing)
{
    Desk desk = {taken, scene_at_rest(taken, editing), interaction_new(&maze_board), NULL};
    interaction_cancel(&desk.interaction, &desk.scene);
    return desk;
}

static Desk desk_of(const char *text, const char *settings, gboolean editing)
{
    return desk_for(position_of(&maze_puzzle, text, settings, NULL), editing);
}

/* The start and the goal are at opposite corners, and every `period`th column is a wall. */
static Position *striped(guint width, guint height, guint period)
{
    g_autoptr(Terrain) terrain = terrain_new(width, height, GROUND_PLAIN);
    MazeCell goal = terrain_cell(terrain, width - 1, height - 1);
    for (guint y = 0; y < height; y++)
        for (guint x = period; x < width - 1; x += period)
            terrain_set(terrain, terrain_cell(terrain, x, y), GROUND_WALL);
    return maze_position_new(
        &(MazeSetup){terrain, 4, terrain_cell(terrain, 0, 0), &goal, .goal_count = 1});
}

static void carry_out(Desk *desk, Intent taken)
{
    g_auto(Intent) intent = taken;
    g_free(desk->refusal);
    desk->refusal = g_strdup(intent.refusal);
    if (intent.edit == NULL && intent.moves == NULL)
        return;
    g_autoptr(Position) after = intent_outcome(&desk->scene, &intent);
    position_set(&desk->position, after);
    desk->scene.from = desk->scene.to = desk->scene.origin = after;
}

static Point centre_of(const Desk *desk, int x, int y)
{
    MazeLayout layout = maze_layout(&desk->scene);
    return point_moved(layout.origin, (Point){(x + 0.5) * layout.pitch, (y + 0.5) * layout.pitch});
}

static void move_to(Desk *desk, int x, int y)
{
    Point point = centre_of(desk, x, y);
    interaction_move(&desk->interaction, &desk->scene, point);
    if (interaction_is_stroking(&desk->interaction))
        carry_out(desk, interaction_stroke(&desk->interaction, &desk->scene, point));
}

static void press(Desk *desk, int x, int y)
{
    interaction_press(&desk->interaction, &desk->scene, centre_of(desk, x, y));
    move_to(desk, x, y);
}

static void release(Desk *desk, int x, int y)
{
    move_to(desk, x, y);
    carry_out(desk, interaction_release(&desk->interaction, &desk->scene, centre_of(desk, x, y)));
}

static void drag(Desk *desk, int x, int y, int end_x, int end_y)
{
    press(desk, x, y);
    release(desk, end_x, end_y);
}

static void click(Desk *desk, int x, int y)
{
    drag(desk, x, y, x, y);
}

static void use(Desk *desk, guint tool, ItemId item)
{
    carry_out(desk, interaction_interpret(&desk->interaction, &desk->scene,
                                          &(Input){INPUT_TOOL, item, .tool = tool}));
}

static void arrow(Desk *desk, int dx, int dy, gboolean far)
{
    carry_out(desk, interaction_arrow(&desk->interaction, &desk->scene, dx, dy, far));
}

static void test_brushes(void)
{
    g_auto(Desk) desk = desk_of("...../.S.G./.....", NULL, TRUE);
    press(&desk, 0, 1);
    assert_maze(desk.position, "...../#S.G./.....");
    release(&desk, 9, 1);
    assert_maze(desk.position, "...../#S#G#/.....");
    drag(&desk, 2, 1, 4, 1);
    assert_maze(desk.position, "...../#S.G./.....");
    click(&desk, 0, 0);
    assert_maze(desk.position, "#..../#S.G./.....");
    use(&desk, 7, NO_ITEM);
    drag(&desk, 0, 1, 0, 2);
    assert_maze(desk.position, "#..../7S.G./7....");
    use(&desk, MAZE_BRUSH_ERASE, NO_ITEM);
    drag(&desk, 0, 0, 0, 1);
    assert_maze(desk.position, "...../.S.G./7....");
    use(&desk, MAZE_TOOL_CLEAR, NO_ITEM);
    assert_maze(desk.position, "...../.S.G./.....");
}

/* A line from edge to edge, made by one motion of the pointer, leaves no way through. */
static void test_fast_strokes_have_no_gaps(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(20);
    for (guint i = 0; i < 30; i++) {
        g_auto(Desk) desk = desk_for(striped(40, 30, 40), TRUE);
        int top = g_rand_int_range(random, 3, 37), bottom = g_rand_int_range(random, 3, 37);
        drag(&desk, top, 0, bottom, 29);
        g_autoptr(Answer) answer = solve(desk.position, "bfs", NULL);
        g_assert_cmpuint(maze_rules(desk.position)->terrain->counts[GROUND_WALL], ==,
                         30 + (guint)ABS(top - bottom));
        g_assert_true(answer->result.moves == NULL || answer->result.moves->len == 0);
    }
}

static void test_markers(void)
{
    g_auto(Desk) desk = desk_of("S.#.G/.....", NULL, TRUE);
    press(&desk, 0, 0);
    move_to(&desk, 1, 0);
    assert_maze(desk.position, ".S#.G/.....");
    move_to(&desk, 2, 0);
    release(&desk, 4, 0);
    assert_maze(desk.position, ".S#.G/.....");
    drag(&desk, 4, 0, 3, 7);
    assert_maze(desk.position, ".S#../...G.");

    use(&desk, MAZE_BRUSH_GOAL, NO_ITEM);
    click(&desk, 3, 1);
    assert_contains(desk.refusal, "at least one goal");
    click(&desk, 2, 0);
    assert_contains(desk.refusal, "in a wall");
    click(&desk, 0, 1);
    drag(&desk, 4, 1, 4, 0);
    assert_maze(desk.position, ".S#.G/G..G.");
    click(&desk, 3, 1);
    drag(&desk, 0, 1, 1, 1);
    assert_maze(desk.position, ".S#.G/.G...");
    use(&desk, MAZE_TOOL_START, 4);
    assert_contains(desk.refusal, "already there");
    use(&desk, MAZE_TOOL_START, 9);
    use(&desk, MAZE_TOOL_GOAL, 0);
    assert_maze(desk.position, "G.#../....S");
}

static void test_edit_by_keys(void)
{
    g_auto(Desk) desk = desk_of("..../S..G", NULL, TRUE);
    g_assert_cmpuint(scene_count_reachable(&maze_board, desk.scene), ==, 8);
    arrow(&desk, 1, 0, FALSE);
    arrow(&desk, 1, 0, TRUE);
    arrow(&desk, 0, 1, TRUE);
    assert_maze(desk.position, ".##./S.#G");
    carry_out(&desk, interaction_activate(&desk.interaction, &desk.scene));
    assert_maze(desk.position, ".##./S..G");
}

static void test_walking(void)
{
    g_auto(Desk) desk = desk_of("S..#./.#.../....G", "moves=8", FALSE);
    arrow(&desk, 0, -1, FALSE);
    assert_contains(desk.refusal, "edge of the maze");
    click(&desk, 4, 0);
    assert_contains(desk.refusal, "A wall");
    click(&desk, 2, 1);
    assert_contains(desk.refusal, "straight line");
    click(&desk, 2, 0);
    assert_maze(desk.position, "..S#./.#.../....G");
    arrow(&desk, 1, 1, FALSE);
    assert_contains(desk.refusal, "corner");
    g_assert_cmpint(desk.scene.input_state.selected, ==, 3);
    drag(&desk, 2, 0, 4, 1);
    assert_maze(desk.position, "...#./.#..S/....G");

    g_auto(Desk) straight = desk_of("S./.G", NULL, FALSE);
    arrow(&straight, 1, 1, FALSE);
    assert_contains(straight.refusal, "no diagonal");
}

static void test_far_out(void)
{
    g_auto(Desk) desk = desk_for(striped(LARGEST_MAZE, LARGEST_MAZE, LARGEST_MAZE), TRUE);
    double pitch = maze_layout(&desk.scene).pitch;
    int near = (int)(6 / pitch);

    drag(&desk, near, near, 500, 600);
    g_assert_cmpint(
        maze_cell_item(maze_rules(desk.position)->terrain, maze_cell_in(desk.position->state)), ==,
        600 * LARGEST_MAZE + 500);
    click(&desk, 1000, 1000);
    g_assert_cmpfloat(sqrt(maze_rules(desk.position)->terrain->counts[GROUND_WALL]) * pitch, >=, 3);
}

static void test_thin_maze_stays_in_view(void)
{
    g_auto(Desk) desk = desk_for(striped(LARGEST_MAZE, 2, 9), FALSE);
    interaction_zoom(&desk.interaction, &desk.scene, (Point){300, 30}, 20);
    for (int dy = -1; dy <= 1; dy += 2) {
        interaction_pan(&desk.interaction, &desk.scene, 0, 40 * dy);
        MazeLayout layout = maze_layout(&desk.scene);
        g_assert_cmpfloat_with_epsilon(maze_visible_area(&layout).height, 2 * layout.pitch, 1e-6);
    }
    ZoomArea zoom_area = maze_zoom_area(&desk.scene);
    g_assert_false(rect_contains(zoom_area.frame, maze_figure_centre(&desk.scene)));
    desk.scene.camera =
        camera_following(desk.scene.camera, zoom_area, maze_figure_centre(&desk.scene));
    g_assert_true(rect_contains(zoom_area.frame, maze_figure_centre(&desk.scene)));
}

/* Counts the walls that darken the middle row of pixels. */
static guint count_stripes(const Scene *scene)
{
    MazeLayout layout = maze_layout(scene);
    Rect area = rect_grown(maze_visible_area(&layout), -1);
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 600, 400);
    cairo_t *cr = cairo_create(image);
    guint count = 0;

    maze_draw(cr, scene, LAYER_STILL);
    cairo_destroy(cr);
    const guint32 *row = (const guint32 *)(void *)cairo_image_surface_get_data(image) + 200L * 600;
    for (int x = (int)area.x + 2; x < area.x + area.width; x++)
        count += (row[x] & 0xff) < 0xf0 && (row[x - 1] & 0xff) >= 0xf0;
    cairo_surface_destroy(image);
    return count;
}

static void test_thin_walls_show(void)
{
    g_autoptr(Position) position = striped(LARGEST_MAZE, LARGEST_MAZE, 101);
    Scene scene = scene_at_rest(position, TRUE);
    for (guint i = 0; i < 5; i++, scene.width -= 0.4)
        g_assert_cmpuint(count_stripes(&scene), ==, LARGEST_MAZE / 101);
}

static cairo_status_t count_bytes(void *total, G_GNUC_UNUSED const guchar *data, guint length)
{
    *(gsize *)total += length;
    return CAIRO_STATUS_SUCCESS;
}

static void test_vector_size(void)
{
    g_autoptr(Position) start = striped(LARGEST_MAZE, LARGEST_MAZE, 2);
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(Move));
    Scene scene = scene_at_rest(start, FALSE);
    gsize size = 0;

    for (guint i = 0; i < 200000; i++)
        g_array_append_val(moves, ((Move){i / 20 % 2 == 0 ? GO_DOWN : GO_UP}));
    scene.solution = moves;
    cairo_surface_t *file = cairo_svg_surface_create_for_stream(count_bytes, &size, 600, 400);
    cairo_t *cr = cairo_create(file);
    board_picture_draw(cr, &maze_board, &scene);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    cairo_surface_destroy(file);
    g_assert_cmpuint(size, >, 1000);
    g_assert_cmpuint(size, <, 200000);
}

static void test_items(void)
{
    g_auto(Desk) desk = desk_of("S#5/..G", NULL, TRUE);
    static const char *const names[] = {"Cell 0,0, start", "Cell 1,0, wall", "Cell 2,0, cost 5",
                                        "Cell 0,1",        "Cell 1,1",       "Cell 2,1, goal"};
    assert_fits_every_room(&maze_board, desk.position);
    for (ItemId item = 0; item < (ItemId)G_N_ELEMENTS(names); item++) {
        g_autofree char *name = maze_board.describe_item(&desk.scene, item);
        g_autoptr(Position) state = maze_board.item_position(&desk.scene, item);
        g_assert_cmpstr(name, ==, names[item]);
        g_assert_true((state == NULL) == (item == 1));
        g_assert_true(state == NULL || position_is_goal(state) == (item == 5));
    }
}

/* The window keeps the still layer while only the input changes. */
static void test_input_is_never_still(void)
{
    g_auto(Desk) desk = desk_of("S#5/..G", NULL, TRUE);
    Scene pointed = desk.scene;
    pointed.input_state = (InputState){1, 2, 3, NO_ITEM, .at_fault = 1, .brush = 4};
    g_assert_true(scenes_look_alike(&maze_board, &desk.scene, &pointed, LAYER_STILL));
    g_assert_false(scenes_look_alike(&maze_board, &desk.scene, &pointed, LAYER_MOVING));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/maze-board/brushes", test_brushes);
    g_test_add_func("/maze-board/fast-strokes-have-no-gaps", test_fast_strokes_have_no_gaps);
    g_test_add_func("/maze-board/markers", test_markers);
    g_test_add_func("/maze-board/edit-by-keys", test_edit_by_keys);
    g_test_add_func("/maze-board/walking", test_walking);
    g_test_add_func("/maze-board/far-out", test_far_out);
    g_test_add_func("/maze-board/thin-maze-stays-in-view", test_thin_maze_stays_in_view);
    g_test_add_func("/maze-board/thin-walls-show", test_thin_walls_show);
    g_test_add_func("/maze-board/vector-size", test_vector_size);
    g_test_add_func("/maze-board/items", test_items);
    g_test_add_func("/maze-board/input-is-never-still", test_input_is_never_still);
    return g_test_run();
}
