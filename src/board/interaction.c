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
    Intent intent = {.handled = TRUE, .selected = NO_ITEM, .picked = scene->input_state.picked};
    interaction->board->interpret(scene, input, &intent);
    if (intent.handled) {
        scene->input_state.selected = intent.selected;
        scene->input_state.picked = intent.picked;
        scene->input_state.at_fault = intent.at_fault;
        scene->input_state.armed = intent.armed;
    }
    return intent;
}

void interaction_press(Interaction *interaction, Scene *scene, Point point)
{
    interaction->pressed = interaction_item_at(interaction, scene, point);
    interaction->pressed_at = point;
    scene->input_state.dragged = NO_ITEM;
    interaction->panning = interaction->pressed == NO_ITEM && interaction->board->zooms;
    if (interaction->pressed == NO_ITEM) {
        scene->input_state.selected = NO_ITEM;
        scene->input_state.armed = FALSE;
    } else {
        scene->input_state.focused = interaction->pressed;
    }
    interaction->camera_at_press = scene->camera;
}

void interaction_zoom(const Interaction *interaction, Scene *scene, Point point, double doublings)
{
    ZoomArea zoom_area = board_zoom_area(interaction->board, scene);
    double zoom =
        CLAMP(scene->camera.zoom + doublings, 0, MAX(zoom_area.closest.x, zoom_area.closest.y));
    scene->camera = camera_moved(scene->camera, zoom_area, point, point, zoom);
}

void interaction_pan(const Interaction *interaction, Scene *scene, int dx, int dy)
{
    ZoomArea zoom_area = board_zoom_area(interaction->board, scene);
    Point step = {dx * PAN_STEP * zoom_area.frame.width, dy * PAN_STEP * zoom_area.frame.height};
    scene->camera = camera_moved(scene->camera, zoom_area, step, (Point){0, 0}, scene->camera.zoom);
}

void interaction_move(Interaction *interaction, Scene *scene, Point point)
{
    InputState *input_state = &scene->input_state;
    if (interaction->panning)
        scene->camera =
            camera_moved(interaction->camera_at_press, board_zoom_area(interaction->board, scene),
                         interaction->pressed_at, point, scene->camera.zoom);
    input_state->hovered = interaction_item_at(interaction, scene, point);
    if (interaction->pressed == NO_ITEM)
        return;

    g_autoptr(GArray) items = items_of(interaction, scene);
    input_state->drag =
        (Point){point.x - interaction->pressed_at.x, point.y - interaction->pressed_at.y};
    if (g_array_index(items, Item, interaction->pressed).draggable &&
        hypot(input_state->drag.x, input_state->drag.y) > DRAG_THRESHOLD)
        input_state->dragged = interaction->pressed;
}

Intent interaction_release(Interaction *interaction, Scene *scene, Point point)
{
    Input input = {INPUT_ACTIVATE, .item = interaction->pressed};
    interaction->panning = FALSE;
    if (input.item == NO_ITEM)
        return (Intent){0};

    interaction_move(interaction, scene, point);
    interaction->pressed = NO_ITEM;
    input.target = scene->input_state.hovered;
    /* A drag that ends where it began was an unsteady click. */
    if (scene->input_state.dragged != NO_ITEM && input.target != input.item)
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
    ZoomArea zoom_area = board_zoom_area(interaction->board, scene);
    Point centre = rect_centre(items_area(items, item));
    scene->input_state.focused = item;
    if (!rect_contains(zoom_area.frame, centre))
        scene->camera = camera_moved(scene->camera, zoom_area, centre, rect_centre(zoom_area.frame),
                                     scene->camera.zoom);
}

Intent interaction_arrow(Interaction *interaction, Scene *scene, int dx, int dy, gboolean far)
{
    Input input = {INPUT_ARROW, scene->input_state.focused, NO_ITEM, dx, dy, far, .by_key = TRUE};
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
    move_focus(interaction, scene, items, (scene->input_state.focused + step + count) % count);
}

gboolean interaction_can_use(const Scene *scene, const Tool *tool)
{
    return scene->editing && (tool->applies == NULL || tool->applies(scene));
}

Intent interaction_activate(Interaction *interaction, Scene *scene)
{
    Input input = {INPUT_ACTIVATE, .item = scene->input_state.focused, .by_key = TRUE};
    return input.item != NO_ITEM ? interaction_interpret(interaction, scene, &input) : (Intent){0};
}

gboolean interaction_cancel(Interaction *interaction, Scene *scene)
{
    g_autoptr(GArray) items = items_of(interaction, scene);
    InputState *input_state = &scene->input_state;
    gboolean held = input_state->selected != NO_ITEM || input_state->picked != 0 ||
                    interaction->pressed != NO_ITEM;

    if (interaction->pressed != NO_ITEM)
        input_state->dragged = NO_ITEM;
    interaction->pressed = input_state->selected = NO_ITEM;
    input_state->picked = input_state->at_fault = 0;
    input_state->armed = FALSE;
    if (input_state->dragged >= (ItemId)items->len)
        input_state->dragged = NO_ITEM;
    if (input_state->hovered >= (ItemId)items->len)
        input_state->hovered = NO_ITEM;
    if (input_state->focused == NO_ITEM || input_state->focused >= (ItemId)items->len)
        input_state->focused = items->len > 0 ? 0 : NO_ITEM;
    return held;
}
