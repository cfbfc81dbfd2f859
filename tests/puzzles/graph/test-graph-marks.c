/* A search as the graph itself shows it, and the graph's thumbnails. */
#include "paint/text-log.h"
#include "puzzles/graph/board/board.h"
#include "puzzles/graph/board/marks.h"
#include "puzzles/graph/graph-puzzle.h"
#include "study/recording/recording.h"
#include "support/fixtures.h"
#include "support/scenes.h"

#define CLASSROOM_GRAPH "S-A S-B A-B A-C B-G"

enum { WIDTH = 800, HEIGHT = 500 };

typedef cairo_surface_t Picture;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Picture, cairo_surface_destroy)

static const Palette *const palette = &light_palette;

static Recording *record_classroom(const char *strategy)
{
    g_autoptr(Position) start = position_of(&graph_puzzle, CLASSROOM_GRAPH, NULL, NULL);
    Query asked = query_of(start, strategy, NULL), query = recording_query(start, &asked, NULL);
    g_autoptr(Search) search = search_new(&query.options, NULL);
    return recording_make(start, &query, search);
}

static Scene scene_of(const Position *position, const SearchMarks *search_marks)
{
    Scene scene = scene_of_size(position, FALSE, WIDTH, HEIGHT);
    scene.search_marks = search_marks;
    return scene;
}

static Picture *render(const Scene *scene, Layer layer)
{
    Picture *picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
    cairo_t *cr = cairo_create(picture);
    graph_board.draw(cr, scene, layer);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    return picture;
}

static gboolean has_colour(Picture *picture, Rect area, Colour colour)
{
    const guint32 *pixels = (const void *)cairo_image_surface_get_data(picture);
    for (int y = MAX(0, (int)area.y); y < MIN(HEIGHT, area.y + area.height); y++)
        for (int x = MAX(0, (int)area.x); x < MIN(WIDTH, area.x + area.width); x++)
            if (pixels[y * WIDTH + x] == (colour >> 8 | colour << 24))
                return TRUE;
    return FALSE;
}

static Rect area_of(const Scene *scene, const char *name)
{
    Geometry geometry = geometry_of(scene);
    return node_area(&geometry, graph_find(geometry.graph, name));
}

/* A letter for each thing drawn at a node: its mark, a number, the halo, the start and the goal. */
static void assert_node(const Scene *scene, const char *name, const char *expected)
{
    g_autoptr(Picture) picture = render(scene, LAYER_STILL);
    g_autoptr(GString) seen = g_string_new(NULL);
    Rect area = area_of(scene, name), around = rect_grown(area, 10);
    Point centre = rect_centre(area);
    Rect inside = {centre.x - 2, area.y + area.height - 8, 4, 3};
    Rect corner = {area.x - 8, area.y - 8, 14, 14}, left = {area.x - 24, centre.y - 2, 18, 4};
    const struct {
        Rect area;
        Colour colour;
        char letter;
    } signs[] = {
        {around, palette->warning, 'f'},
        {inside, colour_mix(palette->paper, palette->dim_text, 0.16), 'e'},
        {inside, colour_mix(palette->paper, palette->accent, 0.1), 's'},
        {corner, palette->text, '#'},
        {around, palette->highlight, '@'},
        {left, palette->accent, '>'},
        {around, palette->success, 'O'},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(signs); i++)
        if (has_colour(picture, signs[i].area, signs[i].colour))
            g_string_append_c(seen, signs[i].letter);
    g_assert_cmpstr(seen->str, ==, expected);
}

static Instant visit(const Recording *recording, guint number)
{
    Instant cursor = 0;
    while (number > 0)
        number -= step_is_visit(trace_step(recording->trace, ++cursor)->kind);
    return cursor;
}

static Position *current_position(const Recording *recording, Instant cursor)
{
    return recording_position(recording, trace_step(recording->trace, cursor)->node);
}

static void test_marks(void)
{
    g_autoptr(Recording) recording = record_classroom("bfs");
    Instant cursor = visit(recording, 3), end = trace_length(recording->trace);
    g_autoptr(SearchMarks) search_marks = search_marks_of_recording(recording, cursor, 0);
    g_autoptr(SearchMarks) last = search_marks_of_recording(recording, end, 0);
    g_autoptr(Position) third = current_position(recording, cursor),
                        goal = current_position(recording, end);
    Scene scene = scene_of(third, search_marks);

    /* The start is known without a trail, which a search from the goal does not give. */
    assert_node(&scene, "S", "e#>");
    assert_node(&scene, "A", "e#");
    assert_node(&scene, "B", "e#@");
    assert_node(&scene, "C", "f");
    assert_node(&scene, "G", "O");

    scene = scene_of(goal, last);
    assert_node(&scene, "B", "s");
    assert_node(&scene, "C", "e#");
    assert_node(&scene, "G", "s@O");
}

/* Breadth-first search expands A second, and then drops its child S. */
static void test_halo_stays_on_the_parent_of_a_dropped_child(void)
{
    g_autoptr(Recording) recording = record_classroom("bfs");
    Instant cursor = visit(recording, 2) + 1;
    const Step *step = trace_step(recording->trace, cursor);
    g_autoptr(SearchMarks) search_marks = search_marks_of_recording(recording, cursor, 0);
    g_autoptr(Position) dropped = current_position(recording, cursor);
    g_autoptr(GArray) trail = g_array_new(FALSE, FALSE, sizeof(Move));
    Scene scene = scene_of(dropped, search_marks);

    g_assert_true(step_is_drop(step->kind));
    recording_trail(recording, step->node, trail);
    scene.trail = (const void *)trail->data;
    scene.trail_length = trail->len;
    scene.least_text_size = 15;
    g_autoptr(Picture) picture = render(&scene, LAYER_STILL);
    Rect parent = area_of(&scene, "A"), child = area_of(&scene, "S");
    /* No edge runs above A or below S. */
    g_assert_true(has_colour(picture, (Rect){rect_centre(parent).x - 2, parent.y - 10, 4, 10},
                             palette->highlight));
    g_assert_false(has_colour(picture,
                              (Rect){rect_centre(child).x - 2, child.y + child.height, 4, 10},
                              palette->highlight));
}

static Rect middle_of(const Scene *scene, const char *from, const char *to)
{
    Point middle = rect_centre(rect_between(area_of(scene, from), area_of(scene, to), 0.5));
    return rect_grown((Rect){middle.x, middle.y, 0, 0}, 4);
}

static void test_path_stands_still(void)
{
    g_autoptr(Recording) recording = record_classroom("bfs");
    Instant cursor = visit(recording, 3);
    g_autoptr(SearchMarks) search_marks = search_marks_of_recording(recording, cursor, 0);
    g_autoptr(Position) third = current_position(recording, cursor);
    Scene scene = scene_of(third, search_marks);

    scene.trail = &trace_node(recording->trace, trace_step(recording->trace, cursor)->node)->move;
    scene.trail_length = 1;
    scene.from = recording->start;
    scene.progress = 0.4;
    g_autoptr(Picture) still = render(&scene, LAYER_STILL);
    g_autoptr(Picture) moving = render(&scene, LAYER_MOVING);
    g_assert_true(has_colour(still, middle_of(&scene, "S", "B"), palette->highlight));
    g_assert_false(has_colour(still, middle_of(&scene, "S", "A"), palette->highlight));
    g_assert_false(has_colour(moving, (Rect){0, 0, WIDTH, HEIGHT}, palette->accent));
}

static void test_the_start_arrow_keeps_off_the_edges(void)
{
    const struct {
        const char *text;
        Point side;
    } cases[] = {
        {"S-G at(S)=0,0 at(G)=1,0", {-1, 0}},
        {"S-G at(S)=1,0 at(G)=0,0", {0, -1}},
        {"G>S A-S at(S)=1,1 at(G)=0,1 at(A)=1,0", {1, 0}},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Position) start = position_of(&graph_puzzle, cases[i].text, NULL, NULL);
        Scene scene = scene_of(start, NULL);
        Geometry geometry = geometry_of(&scene);
        Point side = start_side(&geometry, graph_current(start));
        g_assert_cmpfloat(side.x, ==, cases[i].side.x);
        g_assert_cmpfloat(side.y, ==, cases[i].side.y);
    }
}

/* The drag is still set in the first frame after the drop, when the layout already includes it. */
static void test_a_dropped_node_stays_put(void)
{
    g_autoptr(Position) start = position_of(&graph_puzzle, "S-G at(S)=0,0 at(G)=1,1", NULL, NULL);
    Scene scene = scene_of_size(start, TRUE, WIDTH, HEIGHT);
    g_auto(Intent) drop =
        scene_drag_to(&graph_board, &scene, graph_current(start), (Point){200, 300});

    g_assert_nonnull(drop.edit);
    scene.to = drop.edit;
    scene.progress = 0;
    Scene later = scene;
    later.progress = 0.5;
    g_assert_true(scenes_look_alike(&graph_board, &scene, &later, LAYER_MOVING));
}

static void test_item_positions(void)
{
    g_autoptr(Position) start = position_of(&graph_puzzle, CLASSROOM_GRAPH, NULL, NULL);
    Scene scene = scene_of(start, NULL);
    const Graph *graph = graph_rules(start)->graph;
    g_autoptr(Position) goal = graph_board.item_position(&scene, graph_find(graph, "G"));

    g_assert_true(position_is_goal(goal));
    g_assert_null(graph_board.item_position(&scene, (ItemId)graph->nodes->len));
    g_assert_null(graph_board.item_position(&scene, NO_ITEM));
}

static void assert_thumbnail_fits(const Position *position, double scale)
{
    Thumbnail shape = graph_board.thumbnail(position);
    Rect area = {0, 0, shape.width * scale, shape.height * scale}, ink;
    g_autoptr(Picture) picture = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);
    cairo_t *cr = cairo_create(picture);

    graph_board.draw_thumbnail(cr, position, area, palette, NULL);
    cairo_destroy(cr);
    cairo_recording_surface_ink_extents(picture, &ink.x, &ink.y, &ink.width, &ink.height);
    g_assert_cmpfloat(ink.width, >, 0);
    g_assert_true(rect_contains(rect_grown(area, 2), (Point){ink.x, ink.y}));
    g_assert_true(
        rect_contains(rect_grown(area, 2), (Point){ink.x + ink.width, ink.y + ink.height}));
}

static void test_thumbnails(void)
{
    static const char *const names[] = {"S", "15", "Bucharest", "東京",
                                        "Llanfairpwllgwyngyllgogerychwyrndrobwll"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *text = g_strdup_printf("%s-G", names[i]);
        g_autoptr(Position) start = position_of(&graph_puzzle, text, NULL, NULL);
        NodeId node = graph_find(graph_rules(start)->graph, names[i]);
        g_autoptr(Position) position = position_with_state(start, &node);
        Thumbnail shape = graph_board.thumbnail(position);

        g_assert_cmpint(shape.width == shape.height, ==, strlen(names[i]) <= 2);
        g_assert_cmpfloat(shape.width, <=, 6 * shape.height);
        assert_thumbnail_fits(position, 0.3);
        assert_thumbnail_fits(position, 1);
        assert_thumbnail_fits(position, 4);
    }
}

static void test_thumbnails_have_one_size_of_text(void)
{
    g_autoptr(Position) start =
        position_of(&graph_puzzle, "S-Timisoara S-東京 S-Wolverhampton S-G", NULL, NULL);
    Thumbnail shape = graph_board.thumbnail(start);
    const double scales[] = {0.6, 0.8, 1, 2};

    for (gsize i = 0; i < G_N_ELEMENTS(scales); i++) {
        GArray *log = NULL;
        cairo_t *cr = text_log_context_new(&log);
        Rect area = {0, 0, shape.width * scales[i], shape.height * scales[i]};
        for (NodeId node = 0; node < 5; node++) {
            g_autoptr(Position) position = position_with_state(start, &node);
            graph_board.draw_thumbnail(cr, position, area, palette, NULL);
            const DrawnText *drawn = &g_array_index(log, DrawnText, node);
            g_assert_false(drawn->is_cut);
            g_assert_cmpfloat(drawn->ink.width, <, area.width);
            g_assert_cmpfloat(drawn->size, ==, g_array_index(log, DrawnText, 0).size);
            g_assert_cmpfloat(drawn->size, >=, 15 * scales[i]);
        }
        cairo_destroy(cr);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/graph-marks/marks", test_marks);
    g_test_add_func("/graph-marks/halo-at-a-drop",
                    test_halo_stays_on_the_parent_of_a_dropped_child);
    g_test_add_func("/graph-marks/path-stands-still", test_path_stands_still);
    g_test_add_func("/graph-marks/the-start-arrow-keeps-off-the-edges",
                    test_the_start_arrow_keeps_off_the_edges);
    g_test_add_func("/graph-marks/item-positions", test_item_positions);
    g_test_add_func("/graph-marks/thumbnails", test_thumbnails);
    g_test_add_func("/graph-marks/a-dropped-node-stays-put", test_a_dropped_node_stays_put);
    g_test_add_func("/graph-marks/thumbnails-have-one-size-of-text",
                    test_thumbnails_have_one_size_of_text);
    return g_test_run();
}
