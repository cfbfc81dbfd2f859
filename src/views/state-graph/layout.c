#include "views/state-graph/layout.h"

#include "study/state-graph/words.h"
#include "views/state-graph/cards.h"
#include "views/state-graph/routes.h"

#include <math.h>

#define TAG_WIDTH 66
#define TAG_HEIGHT 20
#define TAG_GAP 8        /* This keeps a tag clear of the halo. */
#define TAG_GAP_ABOVE 17 /* Above a card it must clear the visit number too. */
#define LABEL_HEIGHT 15
#define LETTER_WIDTH (0.8 * STATE_GRAPH_LABEL_SIZE)
#define LEAST_EDGE_SHOWN 12 /* How much of an edge must show on each side of its label. */
#define MOST_EDGES_LABELLED 1200
#define MOST_LABELLED_EDGES_FOR_A_STATE 2.5 /* Denser graphs make labels ambiguous. */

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

static guint count_overlaps(const GArray *taken, Rect area)
{
    guint count = 0;
    for (guint i = 0; i < taken->len; i++)
        count += rects_overlap(area, g_array_index(taken, Rect, i));
    return count;
}

static Tag tag_on_side(const StateGraphLayout *layout, guint state, gboolean is_goal, Point side)
{
    Point centre = rect_centre(layout->cards[state]);
    double gap = side.y < 0 ? TAG_GAP_ABOVE : TAG_GAP;
    centre.x += side.x * ((layout->shape.width + TAG_WIDTH) / 2 + gap);
    centre.y += side.y * ((layout->shape.height + TAG_HEIGHT) / 2 + gap);
    return (Tag){state, is_goal, side, gap, rect_centred(centre, TAG_WIDTH, TAG_HEIGHT)};
}

/* Scores how much a tag would hide. Cards and labels count for more than its state's own edges. */
static guint occlusion_of(const StateGraphLayout *layout, const GArray *taken, Tag tag)
{
    /* In a small view the tag is drawn about twice this large, and grows away from its card. */
    Rect enlarged =
        rect_centred(point_moved(rect_centre(tag.area),
                                 (Point){tag.side.x * TAG_WIDTH / 2, tag.side.y * TAG_HEIGHT / 2}),
                     2 * TAG_WIDTH, 2 * TAG_HEIGHT);
    guint occlusion = 100 * count_overlaps(taken, tag.area) + 10 * count_overlaps(taken, enlarged);
    for (guint i = 0; i < layout->graph->edges->len; i++) {
        const StateGraphEdge *edge = state_graph_edge(layout->graph, i);
        if (edge->from == tag.state || edge->to == tag.state)
            for (guint step = 1; step < 16; step++)
                occlusion += rect_contains(tag.area, route_point(&layout->routes[i], step / 16.0));
    }
    return occlusion;
}

static void add_tag(StateGraphLayout *layout, GArray *taken, guint state, gboolean is_goal)
{
    double first = is_goal ? 1 : -1;
    const Point sides[] = {{0, first}, {0, -first}, {1, 0}, {-1, 0}};
    Tag best = {0};
    guint least = G_MAXUINT;

    for (gsize i = 0; i < G_N_ELEMENTS(sides) && least > 0; i++) {
        Tag tag = tag_on_side(layout, state, is_goal, sides[i]);
        guint occlusion = occlusion_of(layout, taken, tag);
        if (occlusion < least) {
            least = occlusion;
            best = tag;
        }
    }
    g_array_append_val(layout->tags, best);
    g_array_append_val(taken, best.area);
}

/* Reserves the area for the route's label, if it is free with that much clearance. */
static gboolean reserve(GArray *taken, Route *route, Rect area, double clearance)
{
    if (count_overlaps(taken, rect_grown(area, clearance)) > 0)
        return FALSE;
    route->label_area = area;
    g_array_append_val(taken, area);
    return TRUE;
}

static gboolean reserve_on_route(GArray *taken, Route *route, double width)
{
    static const double spots[] = {0.5, 0.6, 0.4, 0.7, 0.3};
    for (gsize i = 0; i < G_N_ELEMENTS(spots); i++)
        if (reserve(taken, route, rect_centred(route_point(route, spots[i]), width, LABEL_HEIGHT),
                    LEAST_EDGE_SHOWN))
            return TRUE;
    return FALSE;
}

/* Whether other edges end where this one does. Its label is then clearer on the lower side. */
static gboolean converges(const StateGraph *graph, guint edge)
{
    for (guint i = 0; i < graph->edges->len && graph->layered; i++)
        if (i != edge && state_graph_edge(graph, i)->to == state_graph_edge(graph, edge)->to)
            return TRUE;
    return FALSE;
}

/* Tries above or below the edge, or to the right of a vertical edge. */
static gboolean reserve_beside_route(GArray *taken, Route *route, double width, gboolean below)
{
    Point centre = route_point(route, 0.5), before = route_point(route, 0.45);
    double dx = centre.x - before.x, dy = centre.y - before.y;
    double up = below ? -1 : 1;
    if (fabs(dy) < 0.3 * fabs(dx))
        centre.y -= up * (LABEL_HEIGHT / 2.0 + 2);
    else
        centre.x +=
            (up * dx * dy < -0.01 ? -1 : 1) * (width / 2 + 3 + LABEL_HEIGHT / 3.0 * fabs(dx / dy));
    route->label_beside = TRUE;
    return reserve(taken, route, rect_centred(centre, width, LABEL_HEIGHT), 0);
}

static void add_label(StateGraphLayout *layout, GArray *taken, guint edge)
{
    Route *route = &layout->routes[edge];
    g_autofree char *text = state_graph_label_edge(layout->graph, edge);
    if (text == NULL)
        return;

    double width = LETTER_WIDTH * (double)g_utf8_strlen(text, -1);
    if (reserve_on_route(taken, route, width) ||
        reserve_beside_route(taken, route, width, converges(layout->graph, edge)))
        route->label = g_steal_pointer(&text);
}

static gboolean is_sparse_enough_for_labels(const StateGraph *graph)
{
    return graph->edges->len <= MOST_EDGES_LABELLED &&
           graph->edges->len <= MOST_LABELLED_EDGES_FOR_A_STATE * graph->states->len;
}

/* `taken` holds the areas of the cards and the layers' numbers, and gains each tag and label. */
static void add_words(StateGraphLayout *layout, GArray *taken)
{
    const StateGraph *graph = layout->graph;
    add_tag(layout, taken, 0, FALSE);
    for (guint i = 0; i < graph->states->len; i++)
        if (state_graph_state(graph, i)->is_goal)
            add_tag(layout, taken, i, TRUE);
    for (guint i = 0; i < graph->edges->len && is_sparse_enough_for_labels(graph); i++)
        add_label(layout, taken, i);
}

static Rect extent_of(const StateGraphLayout *layout, const GArray *taken)
{
    Rect extent = layout->cards[0];
    for (guint i = 0; i < taken->len; i++)
        extent = rect_around(extent, g_array_index(taken, Rect, i));
    for (guint i = 0; i < layout->graph->edges->len; i++)
        extent = rect_around(extent, layout->routes[i].bounds);
    for (guint i = 0; i < layout->stripes->len; i++)
        extent = rect_around(extent, g_array_index(layout->stripes, Stripe, i).area);
    return extent;
}

StateGraphLayout *state_graph_layout_new(const StateGraph *graph, const Board *board, double aspect)
{
    g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(Rect));
    StateGraphLayout *layout = g_new(StateGraphLayout, 1);
    *layout = (StateGraphLayout){
        .graph = state_graph_ref(graph),
        .aspect = aspect,
        .shape = board->thumbnail(graph->start),
        .cards = g_new0(Rect, graph->states->len),
        .routes = g_new0(Route, graph->edges->len),
        .stripes = g_array_new(FALSE, FALSE, sizeof(Stripe)),
        .tags = g_array_new(FALSE, FALSE, sizeof(Tag)),
    };

    state_graph_place_cards(layout);
    for (guint i = 0; i < graph->edges->len; i++)
        layout->routes[i] = state_graph_route_edge(layout, state_graph_edge(graph, i));
    g_array_append_vals(taken, layout->cards, graph->states->len);
    for (guint i = 0; i < layout->stripes->len; i++) {
        Rect number = rect_centred(g_array_index(layout->stripes, Stripe, i).number, LABEL_HEIGHT,
                                   LABEL_HEIGHT);
        g_array_append_val(taken, number);
    }
    add_words(layout, taken);
    layout->extent = extent_of(layout, taken);
    return layout;
}

void state_graph_layout_free(StateGraphLayout *layout)
{
    for (guint i = 0; i < layout->graph->edges->len; i++)
        g_free(layout->routes[i].label);
    g_free(layout->routes);
    g_free(layout->cards);
    g_array_unref(layout->stripes);
    g_array_unref(layout->tags);
    state_graph_unref(layout->graph);
    g_free(layout);
}
