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
    return board_item(interaction->board, scene, item).area;
}

/* Pans to the item if it is out of view. */
static void move_focus(const Interaction *interaction, Scene *scene, ItemId item)
{
    ZoomArea zoom_area = board_zoom_area(interaction->board, scene);
    Point centre = rect_centre(interaction_item_area(interaction, scene, item));
    scene->input_state.focused = item;
    if (!rect_contains(zoom_area.frame, centre))
        scene->camera = camera_moved(scene->camera, zoom_area, centre, rect_centre(zoom_area.frame),
                                     scene->camera.zoom);
}

Intent interaction_interpret(const Interaction *interaction, Scene *scene, const Input *input)
{
    Intent intent = {.handled = TRUE,
                     .selected = NO_ITEM,
                     .picked = scene->input_state.picked,
                     .focused = scene->input_state.focused};
    if (input->kind == INPUT_TOOL && interaction->board->tools[input->tool].is_brush)
        scene->input_state.brush = input->tool;
    interaction->board->interpret(scene, input, &intent);
    if (intent.handled) {
        if (scene->editing && input->by_key && intent.focused != scene->input_state.focused)
            move_focus(interaction, scene, intent.focused);
        scene->input_state.focused = intent.focused;
        scene->input_state.selected = intent.selected;
        scene->input_state.picked = intent.picked;
        scene->input_state.at_fault = intent.at_fault;
        scene->input_state.armed = intent.armed;
    }
    return intent;
}

void interaction_begin_pan(Interaction *interaction, const Scene *scene, Point point)
{
    interaction_end_stroke(interaction);
    interaction->pressed = NO_ITEM;
    interaction->pressed_at = point;
    interaction->panning = interaction->board->zooms;
    interaction->camera_at_press = scene->camera;
    interaction->has_moved = FALSE;
}

void interaction_press(Interaction *interaction, Scene *scene, Point point)
{
    const Board *board = interaction->board;
    ItemId first = board->stroke_item != NULL ? board->stroke_item(scene, point) : NO_ITEM;

    interaction_begin_pan(interaction, scene, point);
    interaction->pressed =
        first != NO_ITEM ? first : interaction_item_at(interaction, scene, point);
    scene->input_state.dragged = NO_ITEM;
    interaction->panning &= (board->stroke_item != NULL ? first : interaction->pressed) == NO_ITEM;
    if (first != NO_ITEM) {
        interaction->stroke = (Stroke){position_ref(scene->to), first, point, 0};
        scene->input_state.hovered = interaction_item_at(interaction, scene, point);
    }
    if (interaction->pressed == NO_ITEM) {
        scene->input_state.selected = NO_ITEM;
        scene->input_state.armed = FALSE;
    } else {
        scene->input_state.focused = interaction->pressed;
    }
}

Intent interaction_stroke(Interaction *interaction, Scene *scene, Point point)
{
    Stroke *stroke = &interaction->stroke;
    Input input = {INPUT_STROKE, interaction_item_at(interaction, scene, stroke->last_point),
                   interaction_item_at(interaction, scene, point), .point = point,
                   .stroke = stroke};
    if (stroke->inputs > 0 && input.item == input.target && input.item != NO_ITEM)
        return (Intent){0};
    Intent intent = interaction_interpret(interaction, scene, &input);

    interaction->has_moved |= stroke->inputs > 0;
    interaction->stroke_has_acted |= intent.edit != NULL || intent.moves != NULL;
    stroke->last_point = point;
    stroke->inputs++;
    return intent;
}

void interaction_end_stroke(Interaction *interaction)
{
    g_clear_pointer(&interaction->stroke.before, position_unref);
    interaction->stroke_has_acted = FALSE;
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
    Point drag = {point.x - interaction->pressed_at.x, point.y - interaction->pressed_at.y};
    gboolean is_far = hypot(drag.x, drag.y) > DRAG_THRESHOLD;

    interaction->has_moved |= interaction->panning && is_far;
    /* A press on an item may yet be an unsteady click. */
    if (interaction->panning && (interaction->pressed == NO_ITEM || interaction->has_moved))
        scene->camera =
            camera_moved(interaction->camera_at_press, board_zoom_area(interaction->board, scene),
                         interaction->pressed_at, point, scene->camera.zoom);
    input_state->hovered = interaction_item_at(interaction, scene, point);
    if (interaction->pressed == NO_ITEM)
        return;

    input_state->drag = drag;
    if (is_far && board_item(interaction->board, scene, interaction->pressed).draggable)
        input_state->dragged = interaction->pressed;
}

Intent interaction_release(Interaction *interaction, Scene *scene, Point point)
{
    Input input = {INPUT_ACTIVATE, .item = interaction->pressed};
    if (input.item != NO_ITEM)
        interaction_move(interaction, scene, point);
    gboolean is_spent =
        input.item == NO_ITEM || interaction->has_moved || interaction->stroke_has_acted;
    input.target =
        interaction->board->stroke_item != NULL ? input.item : scene->input_state.hovered;

    interaction_end_stroke(interaction);
    interaction->panning = FALSE;
    interaction->pressed = NO_ITEM;
    if (is_spent)
        return (Intent){0};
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

static ItemId neighbour(const Interaction *interaction, const Scene *scene, const Input *arrow)
{
    if (interaction->board->neighbour != NULL)
        return interaction->board->neighbour(scene, arrow->item, arrow->dx, arrow->dy);
    g_autoptr(GArray) items = items_of(interaction, scene);
    return items_neighbour(items, arrow->item, arrow->dx, arrow->dy);
}

Intent interaction_arrow(Interaction *interaction, Scene *scene, int dx, int dy, gboolean far)
{
    Input input = {INPUT_ARROW, scene->input_state.focused, NO_ITEM, dx, dy, far, .by_key = TRUE};
    Intent intent = interaction_interpret(interaction, scene, &input);
    if (!intent.handled && input.item != NO_ITEM)
        move_focus(interaction, scene, neighbour(interaction, scene, &input));
    return intent;
}

void interaction_cycle(Interaction *interaction, Scene *scene, int step)
{
    ItemId count = (ItemId)board_count_items(interaction->board, scene);
    move_focus(interaction, scene, (scene->input_state.focused + step + count) % count);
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
    ItemId count = (ItemId)board_count_items(interaction->board, scene);
    InputState *input_state = &scene->input_state;
    gboolean held = input_state->selected != NO_ITEM || input_state->picked != 0 ||
                    interaction->pressed != NO_ITEM;

    if (interaction->pressed != NO_ITEM)
        input_state->dragged = NO_ITEM;
    interaction_end_stroke(interaction);
    interaction->pressed = input_state->selected = NO_ITEM;
    input_state->picked = input_state->at_fault = 0;
    input_state->armed = FALSE;
    if (input_state->dragged >= count)
        input_state->dragged = NO_ITEM;
    if (input_state->hovered >= count)
        input_state->hovered = NO_ITEM;
    if (input_state->focused == NO_ITEM || input_state->focused >= count)
        input_state->focused = count > 0 ? 0 : NO_ITEM;
    return held;
}
