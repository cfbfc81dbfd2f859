#include "board/interaction.h"

#include <math.h>

#define DRAG_THRESHOLD 6
#define PAN_STEP 0.25 /* In sizes of the frame. */

Interaction interaction_new(const Board *board)
{
    return (Interaction){.board = board, .pressed = NO_ITEM};
}

static GArray *items_of(const Interaction *interaction, const Scene *scene)
{
    GArray *items = g_array_new(FALSE, FALSE, sizeof(Item));
    interaction->board->list_items(scene, items);
    return items;
}

ItemId interaction_item_at(const Interaction *interaction, const Scene *scene, Point point)
{
    if (interaction->board->item_at != NULL)
        return interaction->board->item_at(scene, point);
    g_autoptr(GArray) items = items_of(interaction, scene);
    for (guint id = 0; id < items->len; id++)
        if (rect_contains(items_area(items, (ItemId)id), point))
            return (ItemId)id;
    return NO_ITEM;
}

Rect interaction_item_area(const Interaction *interaction, const Scene *scene, ItemId item)
{
    g_autoptr(GArray) items = items_of(interaction, scene);
    return items_area(items, item);
}

Intent interaction_interpret(const Interaction *interaction, Scene *scene, const Input *input)
{
    Intent intent = {.handled = TRUE, .selected = NO_ITEM, .picked = scene->handling.picked};
    interaction->board->interpret(scene, input, &intent);
    if (intent.handled) {
        scene->handling.selected = intent.selected;
        scene->handling.picked = intent.picked;
        scene->handling.blamed = intent.blamed;
        scene->handling.armed = intent.armed;
    }
    return intent;
}

void interaction_press(Interaction *interaction, Scene *scene, Point point)
{
    interaction->pressed = interaction_item_at(interaction, scene, point);
    interaction->pressed_at = point;
    scene->handling.dragged = NO_ITEM;
    interaction->panning = interaction->pressed == NO_ITEM && interaction->board->zooms;
    if (interaction->pressed == NO_ITEM) {
        scene->handling.selected = NO_ITEM;
        scene->handling.armed = FALSE;
    } else {
        scene->handling.focused = interaction->pressed;
    }
    interaction->camera_at_press = scene->camera;
}

static Lens lens_of(const Interaction *interaction, const Scene *scene)
{
    return interaction->board->lens != NULL ? interaction->board->lens(scene)
                                            : whole_scene_lens(scene);
}

void interaction_zoom(const Interaction *interaction, Scene *scene, Point point, double doublings)
{
    Lens lens = lens_of(interaction, scene);
    double zoom = CLAMP(scene->camera.zoom + doublings, 0, MAX(lens.closest.x, lens.closest.y));
    scene->camera = camera_moved(scene->camera, lens, point, point, zoom);
}

void interaction_pan(const Interaction *interaction, Scene *scene, int dx, int dy)
{
    Lens lens = lens_of(interaction, scene);
    Point step = {dx * PAN_STEP * lens.frame.width, dy * PAN_STEP * lens.frame.height};
    scene->camera = camera_moved(scene->camera, lens, step, (Point){0, 0}, scene->camera.zoom);
}

void interaction_move(Interaction *interaction, Scene *scene, Point point)
{
    Handling *handling = &scene->handling;
    if (interaction->panning)
        scene->camera = camera_moved(interaction->camera_at_press, lens_of(interaction, scene),
                                     interaction->pressed_at, point, scene->camera.zoom);
    handling->hovered = interaction_item_at(interaction, scene, point);
    if (interaction->pressed == NO_ITEM)
        return;

    g_autoptr(GArray) items = items_of(interaction, scene);
    handling->drag =
        (Point){point.x - interaction->pressed_at.x, point.y - interaction->pressed_at.y};
    if (g_array_index(items, Item, interaction->pressed).draggable &&
        hypot(handling->drag.x, handling->drag.y) > DRAG_THRESHOLD)
        handling->dragged = interaction->pressed;
}

Intent interaction_release(Interaction *interaction, Scene *scene, Point point)
{
    Input input = {INPUT_ACTIVATE, .item = interaction->pressed};
    interaction->panning = FALSE;
    if (input.item == NO_ITEM)
        return (Intent){0};

    interaction_move(interaction, scene, point);
    interaction->pressed = NO_ITEM;
    input.target = scene->handling.hovered;
    /* A drag that ends where it began was an unsteady click. */
    if (scene->handling.dragged != NO_ITEM && input.target != input.item)
        input.kind = INPUT_DROP;
    return interaction_interpret(interaction, scene, &input);
}

ItemId items_neighbour(const GArray *items, ItemId from, int dx, int dy)
{
    Point origin = rect_centre(items_area(items, from));
    ItemId nearest = from;
    double least = G_MAXDOUBLE;

    for (guint id = 0; id < items->len; id++) {
        Point centre = rect_centre(items_area(items, (ItemId)id));
        double ahead = (centre.x - origin.x) * dx + (centre.y - origin.y) * dy;
        double aside = fabs((centre.x - origin.x) * dy + (centre.y - origin.y) * dx);
        if (ahead > 1 && aside < 3 * ahead && ahead + 2 * aside < least) {
            least = ahead + 2 * aside;
            nearest = (ItemId)id;
        }
    }
    return nearest;
}

/* Pans to the item if it is out of view. */
static void move_focus(const Interaction *interaction, Scene *scene, const GArray *items,
                       ItemId item)
{
    Lens lens = lens_of(interaction, scene);
    Point centre = rect_centre(items_area(items, item));
    scene->handling.focused = item;
    if (!rect_contains(lens.frame, centre))
        scene->camera =
            camera_moved(scene->camera, lens, centre, rect_centre(lens.frame), scene->camera.zoom);
}

Intent interaction_arrow(Interaction *interaction, Scene *scene, int dx, int dy, gboolean far)
{
    Input input = {INPUT_ARROW, scene->handling.focused, NO_ITEM, dx, dy, far, .by_key = TRUE};
    Intent intent = interaction_interpret(interaction, scene, &input);
    g_autoptr(GArray) items = items_of(interaction, scene);
    if (!intent.handled && input.item != NO_ITEM)
        move_focus(interaction, scene, items,
                   interaction->board->neighbour != NULL
                       ? interaction->board->neighbour(scene, input.item, dx, dy)
                       : items_neighbour(items, input.item, dx, dy));
    return intent;
}

void interaction_cycle(Interaction *interaction, Scene *scene, int step)
{
    g_autoptr(GArray) items = items_of(interaction, scene);
    ItemId count = (ItemId)items->len;
    move_focus(interaction, scene, items, (scene->handling.focused + step + count) % count);
}

gboolean interaction_can_use(const Scene *scene, const Tool *tool)
{
    return scene->editing && (tool->applies == NULL || tool->applies(scene));
}

Intent interaction_activate(Interaction *interaction, Scene *scene)
{
    Input input = {INPUT_ACTIVATE, .item = scene->handling.focused, .by_key = TRUE};
    return input.item != NO_ITEM ? interaction_interpret(interaction, scene, &input) : (Intent){0};
}

gboolean interaction_cancel(Interaction *interaction, Scene *scene)
{
    g_autoptr(GArray) items = items_of(interaction, scene);
    Handling *handling = &scene->handling;
    gboolean held =
        handling->selected != NO_ITEM || handling->picked != 0 || interaction->pressed != NO_ITEM;

    if (interaction->pressed != NO_ITEM)
        handling->dragged = NO_ITEM;
    interaction->pressed = handling->selected = NO_ITEM;
    handling->picked = handling->blamed = 0;
    handling->armed = FALSE;
    if (handling->dragged >= (ItemId)items->len)
        handling->dragged = NO_ITEM;
    if (handling->hovered >= (ItemId)items->len)
        handling->hovered = NO_ITEM;
    if (handling->focused == NO_ITEM || handling->focused >= (ItemId)items->len)
        handling->focused = items->len > 0 ? 0 : NO_ITEM;
    return held;
}
