/* Layers run down or across, whichever fills the pane better. A long, thin graph is folded into
 * bands that run to and fro, so that its cards stay large enough to read. */
#include "views/state-graph/cards.h"

#include <math.h>

#define PANE_AREA (560.0 * 500) /* The area of the inspector's pane. */
#define GAP_IN_LAYER 18
#define GAP_DOWN 32
#define GAP_SIDEWAYS 50 /* A label is wider than it is high. */
#define GAP_BETWEEN_BANDS 14
#define GAP_ON_GRID 26
#define NUMBER_WIDTH 26
#define STRIPE_MARGIN 6
#define MOST_BANDS 40
#define MOST_STRETCH 1.7
#define FOLDING_PENALTY 0.8

/* "Along" is from layer to layer, and "across" within one. */
typedef struct {
    const StateGraphLayout *layout;
    gboolean sideways;
    guint layers_in_band;
    double card_along, card_across;
    double pitch_along, pitch_across;
} Plan;

typedef struct {
    double least_lane, most_lane;
} Band;

static Point pane_size(const StateGraphLayout *layout)
{
    double width = sqrt(PANE_AREA * layout->aspect);
    return (Point){width, width / layout->aspect};
}

static Point turned(const Plan *plan, double across, double along)
{
    return plan->sideways ? (Point){along, across} : (Point){across, along};
}

static guint count_bands(const Plan *plan)
{
    g_assert(plan->layers_in_band > 0);
    return (state_graph_layer_count(plan->layout->graph) - 1) / plan->layers_in_band + 1;
}

static void measure_bands(const Plan *plan, Band bands[MOST_BANDS])
{
    const StateGraph *graph = plan->layout->graph;
    for (guint i = 0; i < MOST_BANDS; i++)
        bands[i] = (Band){INFINITY, -INFINITY};
    for (guint i = 0; i < graph->states->len; i++) {
        const StateGraphState *state = state_graph_state(graph, i);
        Band *band = &bands[state->depth / plan->layers_in_band];
        *band = (Band){MIN(band->least_lane, state->place.x), MAX(band->most_lane, state->place.x)};
    }
}

static double band_breadth(const Plan *plan, Band band)
{
    return NUMBER_WIDTH + (band.most_lane - band.least_lane) * plan->pitch_across +
           plan->card_across + 2 * STRIPE_MARGIN;
}

/* How many times the plan would fit in the pane, across as x and along as y. */
static Point fit_factors(const Plan *plan)
{
    Point space = pane_size(plan->layout);
    Band bands[MOST_BANDS];
    double across = -GAP_BETWEEN_BANDS;

    space = turned(plan, space.x, space.y);
    measure_bands(plan, bands);
    for (guint i = 0; i < count_bands(plan); i++)
        across += band_breadth(plan, bands[i]) + GAP_BETWEEN_BANDS;
    return (Point){space.x / across, space.y / (plan->layers_in_band * plan->pitch_along)};
}

static Plan plan_of(const StateGraphLayout *layout, gboolean sideways, guint bands)
{
    Plan plan = {
        layout, sideways, (state_graph_layer_count(layout->graph) + bands - 1) / bands, 0, 0, 0, 0};
    Point card = turned(&plan, layout->shape.width, layout->shape.height);
    plan.card_across = card.x;
    plan.card_along = card.y;
    plan.pitch_across = card.x + GAP_IN_LAYER;
    plan.pitch_along = card.y + (sideways ? GAP_SIDEWAYS : GAP_DOWN);
    return plan;
}

/* Scores a plan by the scale at which it fits, up to natural size. */
static double score(const Plan *plan)
{
    Point fit = fit_factors(plan);
    return MIN(1, MIN(fit.x, fit.y)) * (count_bands(plan) > 1 ? FOLDING_PENALTY : 1);
}

static Plan best_plan(const StateGraphLayout *layout)
{
    Plan best = plan_of(layout, FALSE, 1);
    for (guint bands = 1; bands <= MIN(MOST_BANDS, state_graph_layer_count(layout->graph));
         bands++) {
        for (gboolean sideways = FALSE; sideways <= TRUE; sideways++) {
            Plan plan = plan_of(layout, sideways, bands);
            if (score(&plan) > 1.05 * score(&best))
                best = plan;
        }
    }
    return best;
}

static void stretch_to_fill(Plan *plan)
{
    Point fit = fit_factors(plan);
    double scale = MIN(1.1, MIN(fit.x, fit.y));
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
                    turned(plan, start + NUMBER_WIDTH / 2.0 + 2, along),
                    turned(plan, 0, runs_back(plan, depth) ? -1 : 1)};
}

static void place_in_layers(StateGraphLayout *layout)
{
    Plan plan = best_plan(layout);
    Band bands[MOST_BANDS];
    double starts[MOST_BANDS] = {0};

    stretch_to_fill(&plan);
    measure_bands(&plan, bands);
    for (guint i = 1; i < count_bands(&plan); i++)
        starts[i] = starts[i - 1] + band_breadth(&plan, bands[i - 1]) + GAP_BETWEEN_BANDS;
    for (guint depth = 0; depth < state_graph_layer_count(layout->graph); depth++) {
        guint band = depth / plan.layers_in_band;
        Stripe stripe = stripe_of(&plan, depth, starts[band], band_breadth(&plan, bands[band]));
        g_array_append_val(layout->stripes, stripe);
    }
    for (guint i = 0; i < layout->graph->states->len; i++) {
        const StateGraphState *state = state_graph_state(layout->graph, i);
        guint band = state->depth / plan.layers_in_band;
        /* A band that runs back is mirrored, so that the edges round a fold do not cross. */
        double lane = runs_back(&plan, state->depth) ? bands[band].most_lane - state->place.x
                                                     : state->place.x - bands[band].least_lane;
        double across = starts[band] + NUMBER_WIDTH + STRIPE_MARGIN + plan.card_across / 2 +
                        lane * plan.pitch_across;
        layout->cards[i] = rect_centred(turned(&plan, across, layer_middle(&plan, state->depth)),
                                        layout->shape.width, layout->shape.height);
    }
}

static void place_on_grid(StateGraphLayout *layout)
{
    Thumbnail shape = layout->shape;
    double across = shape.width + GAP_ON_GRID;
    double down = CLAMP(0.85 * across / layout->aspect, shape.height + GAP_ON_GRID,
                        MAX(across, shape.height + GAP_ON_GRID));
    for (guint i = 0; i < layout->graph->states->len; i++) {
        Place place = state_graph_state(layout->graph, i)->place;
        layout->cards[i] =
            rect_centred((Point){place.x * across, place.y * down}, shape.width, shape.height);
    }
}

void state_graph_place_cards(StateGraphLayout *layout)
{
    (layout->graph->layered ? place_in_layers : place_on_grid)(layout);
}

double state_graph_card_distance(const StateGraphLayout *layout, guint state, Point place)
{
    Thumbnail shape = layout->shape;
    Point centre = rect_centre(layout->cards[state]);
    double dx = fabs(place.x - centre.x) - (shape.width / 2 - shape.radius);
    double dy = fabs(place.y - centre.y) - (shape.height / 2 - shape.radius);
    return hypot(MAX(0, dx), MAX(0, dy)) - shape.radius;
}
