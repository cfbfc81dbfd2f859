#include "app/board/scene-copy.h"

Scene *scene_copy(const Scene *scene)
{
    Scene *copy = g_memdup2(scene, sizeof *scene);
    copy->font_family = g_strdup(scene->font_family);
    copy->picture = cairo_surface_reference(scene->picture);
    copy->from = position_ref(scene->from);
    copy->to = position_ref(scene->to);
    copy->origin = position_ref(scene->origin);
    copy->trail = g_memdup2(scene->trail, scene->trail_length * sizeof(Move));
    copy->hint = g_memdup2(scene->hint, sizeof(Move));
    if (scene->solution != NULL)
        g_array_ref((GArray *)scene->solution);
    if (scene->search_marks != NULL)
        copy->search_marks = search_marks_ref(scene->search_marks);
    if (scene->flood.flood != NULL)
        copy->flood.flood = flood_ref(scene->flood.flood);
    if (scene->move_values != NULL)
        copy->move_values = move_values_ref(scene->move_values);
    return copy;
}

void scene_copy_free(Scene *copy)
{
    g_free((char *)copy->font_family);
    cairo_surface_destroy(copy->picture);
    position_unref((Position *)copy->from);
    position_unref((Position *)copy->to);
    position_unref((Position *)copy->origin);
    g_free((Move *)copy->trail);
    g_free((Move *)copy->hint);
    if (copy->solution != NULL)
        g_array_unref((GArray *)copy->solution);
    if (copy->search_marks != NULL)
        search_marks_unref((SearchMarks *)copy->search_marks);
    if (copy->flood.flood != NULL)
        flood_unref((Flood *)copy->flood.flood);
    if (copy->move_values != NULL)
        move_values_unref((MoveValues *)copy->move_values);
    g_free(copy);
}

static gboolean same_handling(const InputState *a, const InputState *b)
{
    return a->hovered == b->hovered && a->focused == b->focused && a->selected == b->selected &&
           a->dragged == b->dragged && a->picked == b->picked && a->at_fault == b->at_fault &&
           a->armed == b->armed && a->brush == b->brush;
}

static gboolean same_values(const Scene *a, const Scene *b)
{
    return a->shows_values == b->shows_values && a->look_ahead == b->look_ahead &&
           a->move_values == b->move_values && a->values_pending == b->values_pending;
}

static gboolean same_hint(const Move *a, const Move *b)
{
    return a == NULL || b == NULL ? a == b : *a == *b;
}

gboolean scenes_share_camera(const Scene *a, const Scene *b)
{
    return a->camera.zoom == b->camera.zoom && a->camera.pan.x == b->camera.pan.x &&
           a->camera.pan.y == b->camera.pan.y;
}

gboolean scenes_share_still_layer(const Board *board, const Scene *a, const Scene *b)
{
    return a->from == b->from && a->to == b->to && a->width == b->width && a->height == b->height &&
           scenes_share_camera(a, b) && a->trail_length == b->trail_length &&
           a->palette == b->palette && (a->progress == 1) == (b->progress == 1) &&
           a->picked_before == b->picked_before && a->show_move == b->show_move &&
           a->search_marks == b->search_marks && a->taking_back == b->taking_back &&
           flood_moments_equal(&a->flood, &b->flood) && a->hides_goal == b->hides_goal &&
           a->picture == b->picture && a->editing == b->editing && a->read_only == b->read_only &&
           a->is_neutral == b->is_neutral && a->is_turned == b->is_turned &&
           same_hint(a->hint, b->hint) && same_values(a, b) && a->solution == b->solution &&
           (board->input_is_never_still || same_handling(&a->input_state, &b->input_state)) &&
           g_strcmp0(a->font_family, b->font_family) == 0;
}
