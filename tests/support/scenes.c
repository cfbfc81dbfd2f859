#include "support/scenes.h"

Scene scene_of_size(const Position *position, gboolean editing, double width, double height)
{
    return (Scene){.width = width,
                   .height = height,
                   .palette = &light_palette,
                   .from = position,
                   .to = position,
                   .origin = position,
                   .progress = 1,
                   .editing = editing,
                   .input_state = NO_INPUT};
}

Scene scene_at_rest(const Position *position, gboolean editing)
{
    return scene_of_size(position, editing, 600, 400);
}

GArray *scene_items(const Board *board, const Scene *scene)
{
    GArray *items = g_array_new(FALSE, FALSE, sizeof(Item));
    board->list_items(scene, items);
    return items;
}

Point scene_item_centre(const Board *board, const Scene *scene, ItemId item)
{
    g_autoptr(GArray) items = scene_items(board, scene);
    return rect_centre(items_area(items, item));
}

guint scene_count_reachable(const Board *board, Scene scene)
{
    static const int arrows[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    g_autoptr(GArray) items = scene_items(board, &scene);
    g_autoptr(GArray) reached = g_array_new(FALSE, FALSE, sizeof(ItemId));
    g_autofree gboolean *seen = g_new0(gboolean, items->len);
    Interaction interaction = interaction_new(board);

    g_array_append_val(reached, (ItemId){0});
    seen[0] = TRUE;
    for (guint next = 0; next < 4 * reached->len; next++) {
        scene.input_state.focused = g_array_index(reached, ItemId, next / 4);
        Intent intent = interaction_arrow(&interaction, &scene, arrows[next % 4][0],
                                          arrows[next % 4][1], FALSE);
        intent_clear(&intent);
        if (!seen[scene.input_state.focused])
            g_array_append_val(reached, scene.input_state.focused);
        seen[scene.input_state.focused] = TRUE;
    }
    return reached->len;
}

Intent scene_drag_to(const Board *board, Scene *scene, ItemId item, Point end)
{
    Interaction interaction = interaction_new(board);
    interaction_press(&interaction, scene, scene_item_centre(board, scene, item));
    return interaction_release(&interaction, scene, end);
}

Intent scene_drag(const Board *board, Scene *scene, ItemId item, ItemId target)
{
    return scene_drag_to(board, scene, item,
                         target == NO_ITEM ? (Point){0, 0}
                                           : scene_item_centre(board, scene, target));
}

Intent scene_click(const Board *board, Scene *scene, ItemId item)
{
    return scene_drag(board, scene, item, item);
}

Position *intent_outcome(const Scene *scene, const Intent *intent)
{
    g_assert_null(intent->refusal);
    g_assert_true(scene->editing ? intent->edit != NULL : intent->moves != NULL);
    Position *position = position_ref(scene->editing ? intent->edit : scene->to);
    for (guint i = 0; intent->moves != NULL && i < intent->moves->len; i++) {
        g_autoptr(Position) before = position;
        position = position_after(before, g_array_index(intent->moves, Move, i));
        g_assert_nonnull(position);
    }
    return position;
}

static GBytes *render(const Board *board, const Scene *scene, Layer last)
{
    int height = (int)scene->height;
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)scene->width, height);
    cairo_t *cr = cairo_create(surface);
    for (Layer layer = LAYER_STILL; layer <= last; layer++)
        board->draw(cr, scene, layer);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    GBytes *pixels = g_bytes_new(cairo_image_surface_get_data(surface),
                                 (gsize)cairo_image_surface_get_stride(surface) * height);
    cairo_surface_destroy(surface);
    return pixels;
}

gboolean scenes_look_alike(const Board *board, const Scene *a, const Scene *b, Layer last)
{
    g_autoptr(GBytes) first = render(board, a, last);
    g_autoptr(GBytes) second = render(board, b, last);
    return g_bytes_equal(first, second);
}

void assert_items_fit(const Board *board, const Scene *scene)
{
    g_autoptr(GArray) items = scene_items(board, scene);
    Interaction interaction = interaction_new(board);
    Rect whole = {0, 0, scene->width + 0.5, scene->height + 0.5};

    for (guint id = 0; id < items->len; id++) {
        Rect area = g_array_index(items, Item, id).area;
        g_assert_true(rect_contains(whole, (Point){area.x, area.y}));
        g_assert_true(rect_contains(whole, (Point){area.x + area.width, area.y + area.height}));
        g_assert_cmpint(interaction_item_at(&interaction, scene, rect_centre(area)), ==, id);
    }
}

void assert_fits_every_room(const Board *board, const Position *position)
{
    static const double rooms[][2] = {{320, 180}, {790, 220}, {600, 400}, {330, 900}, {1900, 950}};
    Scene scene = scene_at_rest(position, TRUE);
    for (gsize i = 0; i < G_N_ELEMENTS(rooms); i++) {
        scene.width = rooms[i][0];
        scene.height = rooms[i][1];
        assert_items_fit(board, &scene);
    }
}
