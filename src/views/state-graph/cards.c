/* Layers run down or across, whichever fills the pane better. A long, thin graph is folded into
 * bands that run to and fro, so that its cards stay large enough to read. */
#include "views/state-graph/cards.h"

#include "search/divide-up.h"

#include <math.h>

#define GAP_IN_LAYER 18
#define GAP_IN_LAYER_OF_SLIDE 10 /* It is enough where cards have no visit numbers. */
#define GAP_DOWN 32
#define GAP_ROUND_LABEL 12
#define GAP_SIDEWAYS 50 /* A label is wider than it is high. */
#define GAP_BETWEEN_BANDS 14
#define GAP_ON_GRID 26
#define NUMBER_WIDTH 26
#define STRIPE_MARGIN 6
#define MOST_BANDS 40
#define MOST_STRETCH 1.7
#define FOLDING_PENALTY 0.72

/* "Along" is from layer to layer, and "across" within one. */
typedef struct {
    const StateGraphLayout *layout;
    Point pane;
    gboolean sideways;
    guint layers_in_band;
    double card_along, card_across;
    double pitch_along, pitch_across;
} Plan;

typedef struct {
    double least_lane, most_lane;
} Band;

static Point turned(const Plan *plan, double across, double along)
{
    return plan->sideways ? (Point){along, across} : (Point){across, along};
}

static guint count_bands(const Plan *plan)
{
    g_assert(plan->layers_in_band > 0);
    return divide_up(state_graph_layer_count(plan->layout->graph), plan->layers_in_band);
}

static void measure_bands(const Plan *plan, Band bands[MOST_BANDS])
{
    const StateGraph *graph = plan->layout->graph;
    for (guint i = 0; i < MOST_BANDS; i++)
        bands[i] = (Band){INFINITY, -INFINITY};
    for (guint i = 0; i < graph->counts[STATE_REACHABLE]; i++) {
        const StateGraphState *state = state_graph_state(graph, i);
        Band *band = &bands[state->depth / plan->layers_in_band];
        *band = (Band){MIN(band->least_lane, state->place.x), MAX(band->most_lane, state->place.x)};
    }
}

static double digits_width(const Plan *plan)
{
    return MAX(NUMBER_WIDTH, 1.7 * plan->layout->text_size);
}

/* The room for a layer's number, which must clear the visit number of the first card. */
static double number_width(const Plan *plan)
{
    return digits_width(plan) + (plan->layout->has_numbers ? 8 : 0);
}

static double band_breadth(const Plan *plan, Band band)
{
    return number_width(plan) + (band.most_lane - band.least_lane) * plan->pitch_across +
           plan->card_across + 2 * STRIPE_MARGIN;
}

/* How many times the plan would fit in the pane, across as x and along as y. */
static Point fit_factors(const Plan *plan)
{
    Point space = plan->pane;
    Band bands[MOST_BANDS];
    double across = -GAP_BETWEEN_BANDS;

    space = turned(plan, space.x, space.y);
    measure_bands(plan, bands);
    for (guint i = 0; i < count_bands(plan); i++)
        across += band_breadth(plan, bands[i]) + GAP_BETWEEN_BANDS;
    double along =
        (plan->layers_in_band - 1) * plan->pitch_along + plan->card_along + 2 * STRIPE_MARGIN;
    return (Point){space.x / across, space.y / along};
}

static Plan plan_of(const StateGraphLayout *layout, Point pane, gboolean sideways, guint bands)
{
    Plan plan = {layout, pane, sideways,
                 .layers_in_band = divide_up(state_graph_layer_count(layout->graph), bands)};
    Point card = turned(&plan, layout->shape.width, layout->shape.height);
    double for_label = layout->label_width + GAP_ROUND_LABEL;
    /* A slide enlarges its cards only if their edges can grow with them. */
    double on_slide = MAX(GAP_DOWN, layout->shape.height / 2);
    double down = MAX(GAP_DOWN, 2 * state_graph_line_height(layout) + 2); /* For two labels. */
    double gap = layout->is_slide ? on_slide : sideways ? GAP_SIDEWAYS : down;

    plan.card_across = card.x;
    plan.card_along = card.y;
    plan.pitch_across =
        card.x + (layout->is_slide && !layout->has_numbers ? GAP_IN_LAYER_OF_SLIDE : GAP_IN_LAYER);
    plan.pitch_along = card.y + (sideways ? MAX(gap, for_label) : gap);
    return plan;
}

static double fit_of(const Plan *plan)
{
    Point fit = fit_factors(plan);
    return MIN(fit.x, fit.y);
}

/* Scores a plan by the scale at which it fits, up to natural size. A slide cannot be scaled. */
static double score(const Plan *plan)
{
    if (plan->layout->is_slide)
        return fit_of(plan) >= 1 ? MIN(1.2, fit_of(plan)) / count_bands(plan) : 0;
    return MIN(1, fit_of(plan)) * (count_bands(plan) > 1 ? FOLDING_PENALTY : 1);
}

static Plan best_plan(const StateGraphLayout *layout, Point pane, guint most_bands)
{
    Plan best = plan_of(layout, pane, FALSE, 1);
    for (guint bands = 1; bands <= MIN(most_bands, state_graph_layer_count(layout->graph));
         bands++) {
        for (gboolean sideways = FALSE; sideways <= TRUE; sideways++) {
            Plan plan = plan_of(layout, pane, sideways, bands);
            if (score(&plan) > 1.05 * score(&best))
                best = plan;
        }
    }
    return best;
}

static void stretch_to_fill(Plan *plan)
{
    Point fit = fit_factors(plan);
    double scale = plan->layout->is_slide ? 1 : MIN(1.1, MIN(fit.x, fit.y));
    /* Broad layers need more space between them, or their edges run together. */
    double most_along = MOST_STRETCH * MAX(1, 0.5 / fit.x);
    plan->pitch_across *= MIN(MOST_STRETCH, fit.x / scale);
    plan->pitch_along *= MIN(most_along, fit.y / scale);
}

static gboolean runs_back(const Plan *plan, guint depth)
{
    return depth / plan->layers_in_band % 2 == 1;
}

static double layer_middle(const Plan *plan, guint depth)
{
    guint step = depth % plan->layers_in_band;
    return (runs_back(plan, depth) ? plan->layers_in_band - 1 - step : step) * plan->pitch_along;
}

static Stripe stripe_of(const Plan *plan, guint depth, double start, double breadth)
{
    double along = layer_middle(plan, depth);
    Point size = turned(plan, breadth, plan->card_along + 2 * STRIPE_MARGIN);
    return (Stripe){rect_centred(turned(plan, start + breadth / 2, along), size.x, size.y),
                    turned(plan, start + digits_width(plan) / 2 + 2, along),
                    turned(plan, 0, runs_back(plan, depth) ? -1 : 1)};
}

static gboolean place_in_layers(StateGraphLayout *layout, Point pane, guint most_bands)
{
    Plan plan = best_plan(layout, pane, most_bands);
    Band bands[MOST_BANDS];
    double starts[MOST_BANDS] = {0};

    if (score(&plan) == 0)
        return FALSE;
    stretch_to_fill(&plan);
    measure_bands(&plan, bands);
    for (guint i = 1; i < count_bands(&plan); i++)
        starts[i] = starts[i - 1] + band_breadth(&plan, bands[i - 1]) + GAP_BETWEEN_BANDS;
    for (guint depth = 0; depth < state_graph_layer_count(layout->graph); depth++) {
        guint band = depth / plan.layers_in_band;
        Stripe stripe = stripe_of(&plan, depth, starts[band], band_breadth(&plan, bands[band]));
        g_array_append_val(layout->stripes, stripe);
    }
    for (guint i = 0; i < layout->graph->counts[STATE_REACHABLE]; i++) {
        const StateGraphState *state = state_graph_state(layout->graph, i);
        guint band = state->depth / plan.layers_in_band;
        /* A band that runs back is mirrored, so that the edges round a fold do not cross. */
        double lane = runs_back(&plan, state->depth) ? bands[band].most_lane - state->place.x
                                                     : state->place.x - bands[band].least_lane;
        double across = starts[band] + number_width(&plan) + STRIPE_MARGIN + plan.card_across / 2 +
                        lane * plan.pitch_across;
        layout->cards[i] = rect_centred(turned(&plan, across, layer_middle(&plan, state->depth)),
                                        layout->shape.width, layout->shape.height);
    }
    return TRUE;
}

Rect state_graph_places_bounds(const StateGraph *graph)
{
    Rect bounds = {0};
    for (guint i = 0; i < graph->counts[STATE_REACHABLE]; i++) {
        Place place = state_graph_state(graph, i)->place;
        Rect point = {place.x, place.y, 0, 0};
        bounds = i == 0 ? point : rect_around(bounds, point);
    }
    return bounds;
}

static Point grid_pitch_on_screen(const StateGraphLayout *layout)
{
    double across = layout->shape.width + GAP_ON_GRID, least = layout->shape.height + GAP_ON_GRID;
    return (Point){across, CLAMP(0.85 * across / layout->aspect, least, MAX(across, least))};
}

static Point grid_pitch_on_slide(const StateGraphLayout *layout, Point pane)
{
    Thumbnail shape = layout->shape;
    Rect places = state_graph_places_bounds(layout->graph);
    double down = MIN(2.2 * shape.height, (pane.y - shape.height) / MAX(1, places.height));
    double across = MAX(1.6 * down, shape.width + layout->label_width + GAP_ROUND_LABEL);
    return (Point){MIN(across, (pane.x - shape.width) / MAX(1, places.width)), down};
}

static gboolean place_on_grid(StateGraphLayout *layout, Point pane)
{
    Thumbnail shape = layout->shape;
    Point pitch =
        layout->is_slide ? grid_pitch_on_slide(layout, pane) : grid_pitch_on_screen(layout);
    /* Small cards may stand closer, as their edges need not have room for labels. */
    double least_gap = CLAMP(shape.height - 18, 8, GAP_ON_GRID);
    if (layout->is_slide &&
        (pitch.x < shape.width + least_gap || pitch.y < shape.height + least_gap))
        return FALSE;
    for (guint i = 0; i < layout->graph->counts[STATE_REACHABLE]; i++) {
        Place place = state_graph_state(layout->graph, i)->place;
        layout->cards[i] =
            rect_centred((Point){place.x * pitch.x, place.y * pitch.y}, shape.width, shape.height);
    }
    return TRUE;
}

gboolean state_graph_place_cards(StateGraphLayout *layout, Point pane, gboolean may_fold)
{
    return layout->graph->layered ? place_in_layers(layout, pane, may_fold ? MOST_BANDS : 1)
                                  : place_on_grid(layout, pane);
}

double state_graph_card_distance(const StateGraphLayout *layout, guint state, Point place)
{
    Rect card = layout->cards[state];
    Point centre = rect_centre(card);
    double radius = MIN(layout->shape.radius, card.height / 2);
    double dx = fabs(place.x - centre.x) - (card.width / 2 - radius);
    double dy = fabs(place.y - centre.y) - (card.height / 2 - radius);
    return hypot(MAX(0, dx), MAX(0, dy)) - radius;
}
