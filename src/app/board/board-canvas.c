#include "app/board/board-canvas.h"

#include "app/board/scene-copy.h"
#include "board/camera.h"

#include <math.h>

#define VIEWPORT_INSET 5 /* It keeps the paper's border and round corners in place. */

struct Drawing {
    const Board *board;
    Scene *scene;
    double density;
    GskRenderNode *still;
    GskRenderNode *moving; /* NULL if nothing moves. */
};

static Drawing *drawing_new(const Board *board, const Scene *scene, double density)
{
    return g_memdup2(&(Drawing){board, scene_copy(scene), .density = density}, sizeof(Drawing));
}

static void drawing_free(Drawing *drawing)
{
    scene_copy_free(drawing->scene);
    g_clear_pointer(&drawing->still, gsk_render_node_unref);
    g_clear_pointer(&drawing->moving, gsk_render_node_unref);
    g_free(drawing);
}

static graphene_rect_t to_graphene(Rect area)
{
    return GRAPHENE_RECT_INIT((float)area.x, (float)area.y, (float)area.width, (float)area.height);
}

static Rect whole_area(const Scene *scene)
{
    return (Rect){0, 0, scene->width, scene->height};
}

static GskRenderNode *draw_layer(const Board *board, const Scene *scene, Layer layer, Rect area)
{
    graphene_rect_t bounds = to_graphene(area);
    GskRenderNode *node = gsk_cairo_node_new(&bounds);
    cairo_t *cr = gsk_cairo_node_get_draw_context(node);
    board->draw(cr, scene, layer);
    cairo_destroy(cr);
    return node;
}

static Rect moving_area(const Board *board, const Scene *scene)
{
    cairo_surface_t *surface = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);
    cairo_t *cr = cairo_create(surface);
    Rect area;
    board->draw(cr, scene, LAYER_MOVING);
    cairo_destroy(cr);
    cairo_recording_surface_ink_extents(surface, &area.x, &area.y, &area.width, &area.height);
    cairo_surface_destroy(surface);
    return area;
}

static void draw_moving(Drawing *drawing, const Scene *scene)
{
    Rect area = moving_area(drawing->board, scene);
    g_clear_pointer(&drawing->moving, gsk_render_node_unref);
    if (area.width > 0 && area.height > 0)
        drawing->moving = draw_layer(drawing->board, scene, LAYER_MOVING, rect_grown(area, 1));
}

/* A cairo node only records strokes, which would leave the work to the main thread, so this one
 * holds an image. A texture would be converted again on every frame by the cairo renderer. */
static GskRenderNode *draw_still_as_image(const Drawing *drawing)
{
    const Scene *scene = drawing->scene;
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)ceil(scene->width * drawing->density),
                                   (int)ceil(scene->height * drawing->density));
    cairo_t *cr = cairo_create(image);
    cairo_scale(cr, drawing->density, drawing->density);
    drawing->board->draw(cr, scene, LAYER_STILL);
    cairo_destroy(cr);

    graphene_rect_t bounds = to_graphene(whole_area(scene));
    GskRenderNode *node = gsk_cairo_node_new(&bounds);
    cr = gsk_cairo_node_get_draw_context(node);
    cairo_scale(cr, 1 / drawing->density, 1 / drawing->density);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(image);
    return node;
}

static void work(GTask *task, G_GNUC_UNUSED void *source, void *data,
                 G_GNUC_UNUSED GCancellable *cancellable)
{
    Drawing *drawing = data;
    drawing->still = draw_still_as_image(drawing);
    draw_moving(drawing, drawing->scene);
    g_task_return_boolean(task, TRUE);
}

/* The canvas may be gone if the task was cancelled. */
static void finish(GObject *application, GAsyncResult *result, void *data)
{
    BoardCanvas *canvas = data;
    Drawing *drawing = g_task_get_task_data(G_TASK(result));

    if (g_task_propagate_boolean(G_TASK(result), NULL)) {
        board_canvas_clear(canvas);
        canvas->shown = drawing;
        gtk_widget_queue_draw(canvas->widget);
    } else {
        drawing_free(drawing);
    }
    g_application_release(G_APPLICATION(application));
}

static void start_worker(BoardCanvas *canvas, Drawing *drawing)
{
    canvas->working = g_cancellable_new();
    g_autoptr(GTask) task =
        g_task_new(g_application_get_default(), canvas->working, finish, canvas);
    g_application_hold(g_application_get_default());
    g_task_set_task_data(task, drawing, NULL);
    g_task_run_in_thread(task, work);
}

static void append_drawing(GtkSnapshot *snapshot, const Drawing *drawing)
{
    gtk_snapshot_append_node(snapshot, drawing->still);
    if (drawing->moving != NULL)
        gtk_snapshot_append_node(snapshot, drawing->moving);
}

/* Maps `from` onto `to`, until gtk_snapshot_restore(). */
static void save_and_map(GtkSnapshot *snapshot, Rect from, Rect to)
{
    Point scale = {to.width / from.width, to.height / from.height};
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((float)round(to.x - from.x * scale.x),
                                                          (float)round(to.y - from.y * scale.y)));
    gtk_snapshot_scale(snapshot, (float)scale.x, (float)scale.y);
}

/* Where the camera puts the whole of what zooms. */
static Rect projected_area(const Board *board, const Scene *scene)
{
    ZoomArea zoom_area = board_zoom_area(board, scene);
    return camera_project(scene->camera, zoom_area, zoom_area.frame);
}

static graphene_rect_t viewport_of(const Board *board, const Scene *scene)
{
    return to_graphene(rect_grown(board->viewport(scene), -VIEWPORT_INSET));
}

static GdkRGBA to_rgba(Colour colour)
{
    return (GdkRGBA){(float)(colour >> 24) / 255, (float)(colour >> 16 & 255) / 255,
                     (float)(colour >> 8 & 255) / 255, 1};
}

/* Shows a drawing of an earlier scene at the size, pan and zoom of this one. */
static void append_outdated(GtkSnapshot *snapshot, const Drawing *drawing, const Scene *scene)
{
    const Board *board = drawing->board;

    save_and_map(snapshot, whole_area(drawing->scene), whole_area(scene));
    append_drawing(snapshot, drawing);
    gtk_snapshot_restore(snapshot);
    if (scenes_share_camera(drawing->scene, scene))
        return;

    graphene_rect_t viewport = viewport_of(board, scene);
    graphene_rect_t drawn = viewport_of(board, drawing->scene);
    GdkRGBA paper = to_rgba(drawing->scene->palette->paper);
    gtk_snapshot_append_color(snapshot, &paper, &viewport);
    gtk_snapshot_push_clip(snapshot, &viewport);
    save_and_map(snapshot, projected_area(board, drawing->scene), projected_area(board, scene));
    gtk_snapshot_push_clip(snapshot, &drawn);
    append_drawing(snapshot, drawing);
    gtk_snapshot_pop(snapshot);
    gtk_snapshot_restore(snapshot);
    gtk_snapshot_pop(snapshot);
}

void board_canvas_snapshot(BoardCanvas *canvas, const Scene *scene, double density,
                           GtkSnapshot *snapshot)
{
    const Board *board = canvas->board;
    gboolean is_current = canvas->shown != NULL && canvas->shown->density == density &&
                          scenes_share_still_layer(board, canvas->shown->scene, scene);

    if (!is_current && board_is_large(board, scene)) {
        if (canvas->working == NULL)
            start_worker(canvas, drawing_new(board, scene, density));
        if (canvas->shown != NULL)
            append_outdated(snapshot, canvas->shown, scene);
        return;
    }
    if (!is_current) {
        board_canvas_clear(canvas);
        canvas->shown = drawing_new(board, scene, density);
        canvas->shown->still = draw_layer(board, scene, LAYER_STILL, whole_area(scene));
    }
    draw_moving(canvas->shown, scene);
    append_drawing(snapshot, canvas->shown);
}

const Scene *board_canvas_shown_scene(const BoardCanvas *canvas)
{
    return canvas->shown != NULL ? canvas->shown->scene : NULL;
}

void board_canvas_clear(BoardCanvas *canvas)
{
    g_cancellable_cancel(canvas->working);
    g_clear_object(&canvas->working);
    g_clear_pointer(&canvas->shown, drawing_free);
}
