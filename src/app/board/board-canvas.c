#include "app/board/board-canvas.h"

static gboolean same_handling(const InputState *a, const InputState *b)
{
    return a->hovered == b->hovered && a->focused == b->focused && a->selected == b->selected &&
           a->dragged == b->dragged && a->picked == b->picked && a->at_fault == b->at_fault &&
           a->armed == b->armed;
}

static gboolean same_values(const Scene *a, const Scene *b)
{
    return a->shows_values == b->shows_values && a->look_ahead == b->look_ahead &&
           a->move_values == b->move_values && a->values_pending == b->values_pending;
}

static gboolean cache_is_valid(const BoardCanvas *canvas, const Scene *scene)
{
    const Scene *was = &canvas->scene;
    return canvas->still != NULL && canvas->from == scene->from && canvas->to == scene->to &&
           was->width == scene->width && was->height == scene->height &&
           was->camera.zoom == scene->camera.zoom && was->camera.pan.x == scene->camera.pan.x &&
           was->camera.pan.y == scene->camera.pan.y && was->trail_length == scene->trail_length &&
           was->palette == scene->palette && (was->progress == 1) == (scene->progress == 1) &&
           was->picked_before == scene->picked_before && was->show_move == scene->show_move &&
           was->search_marks == scene->search_marks && was->taking_back == scene->taking_back &&
           was->hides_goal == scene->hides_goal && canvas->picture == scene->picture &&
           was->editing == scene->editing && was->read_only == scene->read_only &&
           was->is_neutral == scene->is_neutral && was->hint == NULL && scene->hint == NULL &&
           same_values(was, scene) && same_handling(&was->input_state, &scene->input_state) &&
           g_strcmp0(canvas->font_family, scene->font_family) == 0;
}

static GskRenderNode *draw_layer(const Board *board, const Scene *scene, Layer layer, Rect area)
{
    GskRenderNode *node = gsk_cairo_node_new(
        &GRAPHENE_RECT_INIT((float)area.x, (float)area.y, (float)area.width, (float)area.height));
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

void board_canvas_snapshot(BoardCanvas *canvas, const Board *board, const Scene *scene,
                           GtkSnapshot *snapshot)
{
    if (!cache_is_valid(canvas, scene)) {
        board_canvas_clear(canvas);
        *canvas = (BoardCanvas){
            .still =
                draw_layer(board, scene, LAYER_STILL, (Rect){0, 0, scene->width, scene->height}),
            .scene = *scene,
            .from = position_ref(scene->from),
            .to = position_ref(scene->to),
            .search_marks =
                scene->search_marks != NULL ? search_marks_ref(scene->search_marks) : NULL,
            .move_values = scene->move_values != NULL ? move_values_ref(scene->move_values) : NULL,
            .picture = cairo_surface_reference(scene->picture),
            .font_family = g_strdup(scene->font_family),
        };
    }
    gtk_snapshot_append_node(snapshot, canvas->still);

    Rect area = moving_area(board, scene);
    if (area.width > 0 && area.height > 0) {
        GskRenderNode *moving = draw_layer(board, scene, LAYER_MOVING, rect_grown(area, 1));
        gtk_snapshot_append_node(snapshot, moving);
        gsk_render_node_unref(moving);
    }
}

void board_canvas_clear(BoardCanvas *canvas)
{
    g_clear_pointer(&canvas->still, gsk_render_node_unref);
    g_clear_pointer(&canvas->from, position_unref);
    g_clear_pointer(&canvas->to, position_unref);
    g_clear_pointer(&canvas->search_marks, search_marks_unref);
    g_clear_pointer(&canvas->move_values, move_values_unref);
    g_clear_pointer(&canvas->picture, cairo_surface_destroy);
    g_clear_pointer(&canvas->font_family, g_free);
}
