#include "support/scenes.h"

Scene scene_at_rest(const Position *position, gboolean editing)
{
    return (Scene){.width = 600,
                   .height = 400,
                   .palette = &light_palette,
                   .from = position,
                   .to = position,
                   .origin = position,
                   .progress = 1,
                   .editing = editing,
                   .handling = NO_HANDLING};
}

Intent scene_drag(const Board *board, Scene *scene, ItemId item, ItemId target)
{
    Interaction interaction = interaction_new(board);
    Point end = target == NO_ITEM ? (Point){0, 0}
                                  : rect_centre(interaction_item_area(&interaction, scene, target));
    interaction_press(&interaction, scene,
                      rect_centre(interaction_item_area(&interaction, scene, item)));
    return interaction_release(&interaction, scene, end);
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

static void assert_fits(const Board *board, const Scene *scene)
{
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(Item));
    Interaction interaction = interaction_new(board);
    Rect whole = {0, 0, scene->width + 0.5, scene->height + 0.5};
    Rect caption = board->caption_area(scene);

    board->list_items(scene, items);
    g_assert_true(rect_contains(whole, (Point){caption.x, caption.y}));
    g_assert_true(
        rect_contains(whole, (Point){caption.x + caption.width, caption.y + caption.height}));
    for (guint id = 0; id < items->len; id++) {
        Rect area = g_array_index(items, Item, id).area;
        g_assert_true(rect_contains(whole, (Point){area.x, area.y}));
        g_assert_true(rect_contains(whole, (Point){area.x + area.width, area.y + area.height}));
        g_assert_false(rect_contains(caption, rect_centre(area)));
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
        assert_fits(board, &scene);
    }
}
