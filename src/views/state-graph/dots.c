/* A graph that is too large for legible cards. Each layer is a column, between its depth and its
 * size. The start, the goal and the cycle get cards first, and then the solution or the first
 * layers. */
#include "views/state-graph/dots.h"

#include "views/state-graph/cards.h"
#include "views/state-graph/labels.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define LARGEST_DOT 14
#define WIDEST_DOT_PITCH 40
#define LEAST_DOT_PITCH 5
#define LEAST_COLUMN 8
#define EASY_COLUMN 40 /* Cards that are not needed leave a column of dots this much. */
#define CARD_GAP 12
#define ROW_HEIGHT 26     /* Of the depths, and of the sizes. */
#define CYCLE_OPENING 0.2 /* Half the height of the cycle, as a share of a column's. */

typedef struct {
    StateGraphLayout *layout;
    Rect area; /* The part that the states may take. */
    guint layers;
    guint *first; /* By depth, and one more: the first state of the layer. */
    gboolean *is_card;
    guint goal; /* The goal that gets a card, or 0. */
} Columns;

static guint choose_goal(const StateGraph *graph, const StateGraphTrail *trail)
{
    for (guint i = 1; i < graph->counts[STATE_REACHABLE]; i++)
        if (state_graph_state(graph, i)->is_goal && (trail == NULL || trail->states[i]))
            return i;
    return 0;
}

static guint count_cards(const Columns *columns, guint depth)
{
    guint count = 0;
    for (guint i = columns->first[depth]; i < columns->first[depth + 1]; i++)
        count += columns->is_card[i];
    return count;
}

/* A card's share of its column. The goal's includes room for its tag. */
static double card_height(const Columns *columns, guint state)
{
    gboolean has_tag = state > 0 && state == columns->goal;
    return columns->layout->shape.height + CARD_GAP + (has_tag ? ROW_HEIGHT : 0);
}

/* How far apart the dots among these states can be, within that height. */
static double dot_pitch(const Columns *columns, const guint *states, guint count, double height)
{
    guint dots = 0;
    for (guint i = 0; i < count; i++) {
        dots += !columns->is_card[states[i]];
        height -= columns->is_card[states[i]] ? card_height(columns, states[i]) : 0;
    }
    return height < 0 ? 0 : dots > 0 ? height / dots : INFINITY;
}

static int compare_lanes(const void *first, const void *second, void *graph)
{
    double a = state_graph_state(graph, *(const guint *)first)->place.x;
    double b = state_graph_state(graph, *(const guint *)second)->place.x;
    return (a > b) - (a < b);
}

static GArray *list_layer(const Columns *columns, guint depth)
{
    GArray *states = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = columns->first[depth]; i < columns->first[depth + 1]; i++)
        g_array_append_val(states, i);
    g_array_sort_with_data(states, compare_lanes, columns->layout->graph);
    return states;
}

static double layer_pitch(const Columns *columns, guint depth)
{
    g_autoptr(GArray) states = list_layer(columns, depth);
    return dot_pitch(columns, (const void *)states->data, states->len, columns->area.height);
}

static double least_width(const Columns *columns, guint depth, double of_dots)
{
    return count_cards(columns, depth) > 0 ? columns->layout->shape.width + MIN(of_dots, 24)
                                           : of_dots;
}

static double spare_width(const Columns *columns, double of_dots)
{
    double spare = columns->area.width;
    for (guint depth = 0; depth < columns->layers; depth++)
        spare -= least_width(columns, depth, of_dots);
    return spare;
}

/* Gives cards to all of the states, or to none if they do not fit. */
static gboolean try_cards(Columns *columns, const guint *states, guint count, double of_dots)
{
    guint total = columns->first[columns->layers];
    g_autofree gboolean *before = g_memdup2(columns->is_card, total * sizeof(gboolean));
    for (guint i = 0; i < count; i++)
        columns->is_card[states[i]] = TRUE;

    gboolean fits = spare_width(columns, MIN(of_dots, columns->area.width / columns->layers)) >= 0;
    for (guint i = 0; i < count; i++)
        fits &= layer_pitch(columns, state_graph_state(columns->layout->graph, states[i])->depth) >=
                (count > 1 ? LEAST_DOT_PITCH : 1);
    if (!fits)
        memcpy(columns->is_card, before, total * sizeof(gboolean));
    return fits;
}

static void choose_cards(Columns *columns, const StateGraphTrail *trail)
{
    const StateGraph *graph = columns->layout->graph;
    g_autoptr(GArray) solution = g_array_new(FALSE, FALSE, sizeof(guint));

    try_cards(columns, &(guint){0}, 1, LEAST_COLUMN);
    try_cards(columns, &columns->goal, 1, LEAST_COLUMN);
    if (graph->cycle->len > 0 &&
        try_cards(columns, (const void *)graph->cycle->data, graph->cycle->len, LEAST_COLUMN))
        return;
    for (guint i = 0; trail != NULL && i < graph->counts[STATE_REACHABLE]; i++)
        if (trail->states[i])
            g_array_append_val(solution, i);
    if (trail != NULL &&
        try_cards(columns, (const void *)solution->data, solution->len, EASY_COLUMN))
        return;
    for (guint depth = 1; depth < columns->layers; depth++) {
        g_autoptr(GArray) layer = list_layer(columns, depth);
        if (!try_cards(columns, (const void *)layer->data, layer->len, EASY_COLUMN))
            return;
    }
}

static double dot_size(double pitch)
{
    return CLAMP(0.76 * pitch, 3, LARGEST_DOT);
}

/* Stacks the states in the middle of the area, with their dots at most `widest` apart. */
static void stack(const Columns *columns, const guint *states, guint count, Rect area,
                  double widest, double dot)
{
    StateGraphLayout *layout = columns->layout;
    double pitch = MIN(widest, dot_pitch(columns, states, count, area.height)), total = 0;
    for (guint i = 0; i < count; i++)
        total += columns->is_card[states[i]] ? card_height(columns, states[i]) : pitch;

    Point at = {rect_centre(area).x, rect_centre(area).y - total / 2};
    for (guint i = 0; i < count; i++) {
        gboolean is_card = columns->is_card[states[i]];
        Point size =
            is_card ? (Point){layout->shape.width, layout->shape.height} : (Point){dot, dot};
        double half = is_card ? (size.y + CARD_GAP) / 2 : pitch / 2;
        layout->cards[states[i]] = rect_centred((Point){at.x, at.y + half}, size.x, size.y);
        at.y += is_card ? card_height(columns, states[i]) : pitch;
    }
}

static guint count_before_card(const Columns *columns, const GArray *layer)
{
    guint count = 0;
    while (count < layer->len && !columns->is_card[g_array_index(layer, guint, count)])
        count++;
    return count;
}

/* The cycle's axis divides the column as the cycle divides the dots of its deepest layer. */
static double cycle_axis(const Columns *columns)
{
    const StateGraph *graph = columns->layout->graph;
    guint furthest = g_array_index(graph->cycle, guint, graph->cycle->len / 2);
    g_autoptr(GArray) layer = list_layer(columns, state_graph_state(graph, furthest)->depth);
    double share = (count_before_card(columns, layer) + 0.5) / layer->len;
    return columns->area.y + lerp(0.5, CLAMP(share, 0.3, 0.7), 0.85) * columns->area.height;
}

/* Puts the layer's cards of the cycle on an ellipse, with the other states above and below them.
 * Returns FALSE unless the layer has one such card or two side by side, and the others fit. */
static gboolean open_cycle(const Columns *columns, const GArray *layer, guint depth, Rect area,
                           double dot)
{
    guint length = columns->layout->graph->cycle->len, cards = count_cards(columns, depth);
    guint above = count_before_card(columns, layer), below = layer->len - above - cards;
    const guint *states = (const void *)layer->data;
    if (length == 0 || cards == 0 || cards > 2 || !columns->is_card[states[above + cards - 1]])
        return FALSE;

    double axis = cycle_axis(columns), card = card_height(columns, 0),
           bottom = area.y + area.height;
    double along = 4.0 * depth / length - 1, least = cards * card / 2;
    double opening = CYCLE_OPENING * area.height * sqrt(MAX(0, 1 - along * along));
    double reach = cards == 2 ? MAX(least, opening + card / 2) : least;
    /* The cycle narrows where the dots need the room. */
    double upper = MIN(axis - least, MAX(axis - reach, area.y + above * (dot + 1)));
    double lower = MAX(axis + least, MIN(axis + reach, bottom - below * (dot + 1)));
    if (upper - area.y < above * LEAST_DOT_PITCH || bottom - lower < below * LEAST_DOT_PITCH)
        return FALSE;

    stack(columns, states, above, (Rect){area.x, area.y, area.width, upper - area.y},
          WIDEST_DOT_PITCH, dot);
    stack(columns, states + above, 1, (Rect){area.x, upper, area.width, card}, 0, dot);
    stack(columns, states + above + cards - 1, 1, (Rect){area.x, lower - card, area.width, card}, 0,
          dot);
    stack(columns, states + above + cards, below, (Rect){area.x, lower, area.width, bottom - lower},
          WIDEST_DOT_PITCH, dot);
    return TRUE;
}

/* Writes a layer's depth and size, unless they would run into the last that were written. */
static void add_counts(const Columns *columns, guint depth, Rect area, double *written_to)
{
    g_autofree char *number = g_strdup_printf("%u", depth);
    g_autofree char *size =
        g_strdup_printf("%u", columns->first[depth + 1] - columns->first[depth]);
    double middle = rect_centre(area).x;
    double half = state_graph_text_width(strlen(size) > strlen(number) ? size : number,
                                         columns->layout->text_size, TRUE) /
                  2;
    if (middle - half < *written_to || middle + half > columns->area.x + columns->area.width + 2)
        return;
    *written_to = middle + half + 2;
    state_graph_add_note(columns->layout, g_steal_pointer(&number),
                         (Point){middle, area.y - ROW_HEIGHT / 2.0}, FALSE);
    state_graph_add_note(columns->layout, g_steal_pointer(&size),
                         (Point){middle, area.y + area.height + ROW_HEIGHT / 2.0}, TRUE);
}

static void place_columns(const Columns *columns)
{
    double of_dots = EASY_COLUMN, pitch = WIDEST_DOT_PITCH, written_to = columns->area.x - 4;
    while (of_dots > 1 && spare_width(columns, of_dots) < 0)
        of_dots--;
    for (guint depth = 0; depth < columns->layers; depth++)
        pitch = MIN(pitch, layer_pitch(columns, depth));

    double extra = spare_width(columns, of_dots) / columns->layers;
    double dot = dot_size(MIN(pitch, of_dots + extra));
    Rect area = columns->area;
    for (guint depth = 0; depth < columns->layers; depth++, area.x += area.width) {
        g_autoptr(GArray) layer = list_layer(columns, depth);
        area.width = least_width(columns, depth, of_dots) + extra;
        if (!open_cycle(columns, layer, depth, area, dot))
            stack(columns, (const void *)layer->data, layer->len, area,
                  columns->layout->graph->cycle->len > 0 ? WIDEST_DOT_PITCH : pitch, dot);
        add_counts(columns, depth, area, &written_to);

        double breadth = count_cards(columns, depth) > 0 ? columns->layout->shape.width + 10 : 30;
        Stripe stripe = {rect_centred(rect_centre(area), MIN(breadth, 0.86 * area.width),
                                      area.height + 2 * ROW_HEIGHT),
                         .flow = {1, 0}};
        g_array_append_val(columns->layout->stripes, stripe);
    }
}

static void place_in_layers(StateGraphLayout *layout, const StateGraphTrail *trail, Rect area)
{
    const StateGraph *graph = layout->graph;
    guint layers = state_graph_layer_count(graph);
    g_autofree guint *first = g_new0(guint, layers + 1);
    g_autofree gboolean *is_card = g_new0(gboolean, graph->counts[STATE_REACHABLE]);
    double titles = 6 + MAX(state_graph_text_width(_("Depth"), layout->text_size, FALSE),
                            state_graph_text_width(_("States"), layout->text_size, TRUE));
    Columns columns = {
        layout,
        {area.x + titles, area.y + ROW_HEIGHT, area.width - titles, area.height - 2 * ROW_HEIGHT},
        layers,
        first,
        is_card,
        choose_goal(graph, trail)};

    for (guint i = 0; i < graph->counts[STATE_REACHABLE]; i++)
        first[state_graph_state(graph, i)->depth + 1] = i + 1;
    Point title = {area.x + titles / 2 - 3, area.y + ROW_HEIGHT / 2.0};
    state_graph_add_note(layout, g_strdup(_("Depth")), title, FALSE);
    title.y += area.height - ROW_HEIGHT;
    state_graph_add_note(layout, g_strdup(_("States")), title, TRUE);
    choose_cards(&columns, trail);
    place_columns(&columns);
}

/* The inset stands level with its dot, to the left or the right of all the dots near that height.
 */
static void add_inset(StateGraphLayout *layout, guint state, double side, Rect area)
{
    Thumbnail shape = layout->shape;
    Point centre = rect_centre(layout->cards[state]);
    double half = shape.height / 2, outermost = side * centre.x;

    centre.y = CLAMP(centre.y, area.y + half, area.y + area.height - half);
    for (guint i = 0; i < layout->graph->counts[STATE_REACHABLE]; i++)
        if (fabs(rect_centre(layout->cards[i]).y - centre.y) < shape.height)
            outermost = MAX(outermost, side * rect_centre(layout->cards[i]).x);
    centre.x = side * (outermost + 2 * CARD_GAP + shape.width / 2);
    Inset inset = {state, rect_centred(centre, shape.width, shape.height)};
    g_array_append_val(layout->insets, inset);
}

static void place_on_grid(StateGraphLayout *layout, const StateGraphTrail *trail, Rect area)
{
    const StateGraph *graph = layout->graph;
    Rect places = state_graph_places_bounds(graph);
    double width = area.width - 2 * (layout->shape.width + 2 * CARD_GAP);
    double down = area.height / (places.height + 1);
    double across = MIN(1.4 * down, width / MAX(1, places.width));
    double dot = dot_size(MIN(across, down));
    guint goal = choose_goal(graph, trail);

    down = MIN(down, 1.1 * across);
    for (guint i = 0; i < graph->counts[STATE_REACHABLE]; i++) {
        Place place = state_graph_state(graph, i)->place;
        Point offset = {(place.x - rect_centre(places).x) * across,
                        (place.y - rect_centre(places).y) * down};
        layout->cards[i] = rect_centred(point_moved(rect_centre(area), offset), dot, dot);
    }
    double side = layout->cards[0].x <= layout->cards[goal].x ? -1 : 1;
    add_inset(layout, 0, side, area);
    if (goal > 0)
        add_inset(layout, goal, -side, area);
}

void state_graph_place_dots(StateGraphLayout *layout, const StateGraphTrail *trail, Rect area)
{
    layout->has_dots = TRUE;
    (layout->graph->layered ? place_in_layers : place_on_grid)(layout, trail, area);
}
