#include "views/state-graph/layout.h"

#include "views/card.h"
#include "views/state-graph/cards.h"
#include "views/state-graph/dots.h"
#include "views/state-graph/groups.h"
#include "views/state-graph/labels.h"
#include "views/state-graph/routes.h"

#include <math.h>

#define PANE_AREA (560.0 * 500) /* The area of the inspector's pane. */
#define TEXT_SIZE_ON_SCREEN 12
#define MOST_CARDS_ROUND_CYCLE 40 /* On screen, more would make the cycle's boards too small. */
#define DOT_SIZE 9

/* These apply to a graph that is fitted to its pane. The sizes are in pixels. */
#define FITTED_TEXT_SIZE 10.5
#define LEAST_FITTED_SCALE 0.4
#define LEAST_FITTED_CARD 26 /* The side of a square with the card's area. */
#define MOST_TEXT_SIZE 24    /* In units. */
#define OVERVIEW_CARD_SCALE 0.85

/* These are scales of a thumbnail on a slide. */
#define LEAST_SCALE 0.6
#define LEAST_SCALE_OF_NUMBERS 0.8
#define LEAST_SCALE_UNFOLDED 1.0
#define MOST_SCALE 1.8
#define SCALE_STEP 0.95

#define MOST_CARDS_ON_SLIDE 150
#define SLIDE_MARGIN 6 /* Frames and badges are drawn a little outside their cards. */
#define HALO_MARGIN 9

guint state_graph_layout_state_at(const StateGraphLayout *layout, Point place, double slack)
{
    guint nearest = NOT_IN_TABLE;
    for (guint i = 0; i < layout->graph->states->len; i++) {
        double distance = state_graph_card_distance(layout, i, place);
        if (distance <= slack) {
            slack = distance;
            nearest = i;
        }
    }
    return nearest;
}

static void clear_note(void *note)
{
    g_free(((Note *)note)->text);
}

static StateGraphLayout *layout_new(const StateGraph *graph, const Board *board, double scale,
                                    double text_size)
{
    Thumbnail shape = board->thumbnail(graph->start);
    StateGraphLayout *layout = g_new(StateGraphLayout, 1);
    *layout = (StateGraphLayout){
        .graph = state_graph_ref(graph),
        .text_size = text_size,
        .shape = {ceil(shape.width * scale), ceil(shape.height * scale), shape.radius * scale},
        .cards = g_new0(Rect, graph->states->len),
        .routes = g_new0(Route, graph->edges->len),
        .stripes = g_array_new(FALSE, FALSE, sizeof(Stripe)),
        .tags = g_array_new(FALSE, FALSE, sizeof(Tag)),
        .notes = g_array_new(FALSE, FALSE, sizeof(Note)),
        .insets = g_array_new(FALSE, FALSE, sizeof(Inset)),
    };
    g_array_set_clear_func(layout->notes, clear_note);
    return layout;
}

static void route_edges(StateGraphLayout *layout)
{
    for (guint i = 0; i < layout->graph->edges->len; i++)
        layout->routes[i] = state_graph_route_edge(layout, state_graph_edge(layout->graph, i));
}

static Rect bounds_of_graph(const StateGraphLayout *layout)
{
    Rect bounds = layout->cards[0];
    for (guint i = 0; i < layout->graph->counts[STATE_REACHABLE]; i++)
        bounds = rect_around(bounds, layout->cards[i]);
    for (guint i = 0; i < layout->graph->edges->len; i++)
        bounds = rect_around(bounds, layout->routes[i].bounds);
    return bounds;
}

/* Returns FALSE if the cards do not fit a slide. The blocks of other states get `height`. */
static gboolean place_as_cards(StateGraphLayout *layout, Point pane, double height,
                               gboolean may_fold)
{
    Point cell = {layout->shape.width, layout->shape.height};
    double groups = state_graph_groups_width(layout, cell, height);

    pane.x = layout->is_slide ? pane.x - groups : MAX(pane.x - groups, 0.9 * pane.x);
    if (!state_graph_place_cards(layout, pane, may_fold))
        return FALSE;
    route_edges(layout);
    Rect bounds = bounds_of_graph(layout);
    if (!layout->is_slide) {
        bounds.width += state_graph_tag_size(layout).x; /* A tag grows as the view zooms out. */
        height = MAX(height, bounds.height);
        groups = state_graph_groups_width(layout, cell, height);
    }
    state_graph_place_groups(
        layout, cell,
        (Rect){bounds.x + bounds.width, rect_centre(bounds).y - height / 2, groups, height});
    return TRUE;
}

static void place_as_dots(StateGraphLayout *layout, const StateGraphTrail *trail, Rect area)
{
    Point cell = {layout->shape.width, layout->shape.height};
    if (state_graph_groups_width(layout, cell, area.height) > area.width / 4)
        cell = (Point){DOT_SIZE, DOT_SIZE};
    double groups = state_graph_groups_width(layout, cell, area.height);

    area.width -= groups;
    state_graph_place_dots(layout, trail, area);
    route_edges(layout);
    state_graph_place_groups(layout, cell,
                             (Rect){area.x + area.width, area.y, groups, area.height});
}

static StateGraphLayout *screen_layout_new(const StateGraph *graph, const Board *board,
                                           double aspect, double text_size)
{
    StateGraphLayout *layout = layout_new(graph, board, 1, text_size);
    Point pane = {sqrt(PANE_AREA * aspect), sqrt(PANE_AREA / aspect)};

    layout->aspect = aspect;
    layout->label_width = state_graph_widest_label(layout, NULL);
    if (graph->layered && graph->cycle->len > 0 &&
        graph->counts[STATE_REACHABLE] > MOST_CARDS_ROUND_CYCLE) {
        double width = (state_graph_layer_count(graph) + 1) * (layout->shape.width + 26);
        place_as_dots(
            layout, NULL,
            (Rect){0, 0, MAX(pane.x, width), CLAMP(pane.y, 6 * layout->shape.height, 640)});
    } else {
        place_as_cards(layout, pane, pane.y, TRUE);
    }
    state_graph_place_words(layout, NULL, NULL);
    return layout;
}

StateGraphLayout *state_graph_layout_new(const StateGraph *graph, const Board *board, double aspect)
{
    return screen_layout_new(graph, board, aspect, TEXT_SIZE_ON_SCREEN);
}

static double fitted_scale(const StateGraphLayout *layout, Point pane)
{
    return MIN(pane.x / layout->extent.width, pane.y / layout->extent.height);
}

gboolean state_graph_needs_overview(const StateGraphLayout *layout, Point pane)
{
    double scale = fitted_scale(layout, pane);
    return !layout->has_dots &&
           (scale < LEAST_FITTED_SCALE ||
            scale * sqrt(layout->shape.width * layout->shape.height) < LEAST_FITTED_CARD);
}

StateGraphLayout *state_graph_layout_new_for_pane(const StateGraph *graph, const Board *board,
                                                  Point pane)
{
    StateGraphLayout *layout = state_graph_layout_new(graph, board, pane.x / pane.y);
    /* Larger words take more room, which lowers the scale a little again. */
    for (guint pass = 0; pass < 2 && !state_graph_needs_overview(layout, pane); pass++) {
        double size = MIN(MOST_TEXT_SIZE, floor(FITTED_TEXT_SIZE / fitted_scale(layout, pane)));
        if (size <= layout->text_size)
            break;
        g_autoptr(StateGraphLayout) larger = screen_layout_new(graph, board, layout->aspect, size);
        if (state_graph_needs_overview(larger, pane))
            break;
        state_graph_layout_free(layout);
        layout = g_steal_pointer(&larger);
    }
    return layout;
}

void state_graph_layout_set_trail(StateGraphLayout *layout, const StateGraphTrail *trail)
{
    state_graph_place_words(layout, trail, NULL);
}

/* Slides */

static StateGraphLayout *slide_layout_new(const StateGraph *graph, const Board *board,
                                          const SlideSpec *slide, double scale)
{
    StateGraphLayout *layout = layout_new(graph, board, scale, slide->text_size);
    layout->is_slide = TRUE;
    layout->aspect = slide->room.x / slide->room.y;
    return layout;
}

/* Tags, labels and arches reach past the cards, so the pane shrinks until all of them fit. */
static StateGraphLayout *fit_cards(const StateGraph *graph, const Board *board,
                                   const SlideSpec *slide, double scale, gboolean may_fold)
{
    double margin = slide->shows_search ? HALO_MARGIN : SLIDE_MARGIN;
    Point pane = {slide->room.x - 2 * margin, slide->room.y - 2 * margin};
    double height = pane.y;

    for (guint attempt = 0; attempt < 6; attempt++) {
        g_autoptr(StateGraphLayout) layout = slide_layout_new(graph, board, slide, scale);
        layout->has_numbers = slide->shows_search && scale >= LEAST_SCALE_OF_NUMBERS;
        layout->label_width = state_graph_widest_label(layout, slide->trail);
        if (!place_as_cards(layout, pane, height, may_fold) ||
            !state_graph_place_words(layout, slide->trail, NULL))
            return NULL;

        Rect extent = layout->extent = rect_grown(layout->extent, margin);
        if (extent.width <= slide->room.x && extent.height <= slide->room.y)
            return g_steal_pointer(&layout);
        if (extent.width > slide->room.x)
            pane.x -= (extent.width - slide->room.x + 2) * (1 + attempt);
        if (extent.height > slide->room.y) {
            pane.y -= (extent.height - slide->room.y + 2) * (1 + attempt);
            height = pane.y;
        }
    }
    return NULL;
}

static StateGraphLayout *largest_cards(const StateGraph *graph, const Board *board,
                                       const SlideSpec *slide, double least, gboolean may_fold)
{
    StateGraphLayout *layout = NULL;
    for (int step = (int)MAX(0, log(least / MOST_SCALE) / log(SCALE_STEP));
         step >= 0 && layout == NULL; step--)
        layout = fit_cards(graph, board, slide, least / pow(SCALE_STEP, step), may_fold);
    return layout;
}

/* Some states have smaller text than others. In a large graph, only the first can get cards. */
static double legible_scale(const StateGraph *graph, const Board *board, double text_size)
{
    double scale = card_legible_scale(board, graph->start, text_size, 1);
    /* A thumbnail that needs enlarging may drop its text when small, and then shows too little. */
    if (scale == 1)
        scale = LEAST_SCALE;
    for (guint i = 0; i < graph->states->len; i++) {
        const StateGraphState *state = state_graph_state(graph, i);
        g_autoptr(Position) position = state_graph_position(graph, i);
        if (i < MOST_CARDS_ON_SLIDE || state->is_goal || state->on_shortest)
            scale = card_legible_scale(board, position, text_size, scale);
    }
    return scale;
}

static StateGraphLayout *fit_dots(const StateGraph *graph, const Board *board,
                                  const SlideSpec *slide, double scale)
{
    Rect room = {0, 0, slide->room.x, slide->room.y};
    StateGraphLayout *layout = slide_layout_new(graph, board, slide, scale);
    place_as_dots(layout, slide->trail, rect_grown(room, -SLIDE_MARGIN));
    state_graph_place_words(layout, slide->trail, &room);
    layout->extent = rect_within(rect_grown(layout->extent, HALO_MARGIN), room);
    return layout;
}

StateGraphLayout *state_graph_layout_new_overview(const StateGraph *graph, const Board *board,
                                                  Point pane, const StateGraphTrail *trail)
{
    return fit_dots(graph, board, &(SlideSpec){pane, TEXT_SIZE_ON_SCREEN, FALSE, trail},
                    OVERVIEW_CARD_SCALE);
}

StateGraphLayout *state_graph_layout_new_for_slide(const StateGraph *graph, const Board *board,
                                                   const SlideSpec *slide)
{
    double least = legible_scale(graph, board, slide->text_size);
    StateGraphLayout *layout = NULL;

    if (graph->states->len <= MOST_CARDS_ON_SLIDE) {
        layout = largest_cards(graph, board, slide, MAX(least, LEAST_SCALE_UNFOLDED), FALSE);
        if (layout == NULL)
            layout = largest_cards(graph, board, slide, least, TRUE);
    }
    return layout != NULL ? layout : fit_dots(graph, board, slide, MAX(least, 1));
}

void state_graph_layout_free(StateGraphLayout *layout)
{
    for (guint i = 0; i < layout->graph->edges->len; i++)
        g_free(layout->routes[i].label);
    g_free(layout->routes);
    g_free(layout->cards);
    g_array_unref(layout->stripes);
    g_array_unref(layout->tags);
    g_array_unref(layout->notes);
    g_array_unref(layout->insets);
    state_graph_unref(layout->graph);
    g_free(layout);
}
