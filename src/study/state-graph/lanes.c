/* The barycentre method moves each state towards the mean of its neighbours, layer by layer. A
 * state's lane is its x coordinate within its layer. */
#include "study/state-graph/lanes.h"

#define ROUNDS 8
#define MOST_EDGES_REORDERED 4000 /* Counting the crossings takes quadratic time. */

typedef struct {
    guint state;
    double lane;
    double barycentre;
    guint neighbours;
} Slot;

/* The states are in breadth-first order, so each layer is a range of them. */
typedef struct {
    guint first, count;
} LayerRange;

typedef struct {
    StateGraph *graph;
    guint layer_count;
    LayerRange *layers;
    guint widest;
} Lanes;

typedef enum { BY_PARENTS = -1, BY_CHILDREN = 1 } Direction;
typedef enum { KEEP_ORDER, REORDER } Ordering;

static double lane_of(const StateGraph *graph, guint state)
{
    return state_graph_state(graph, state)->place.x;
}

static guint depth_of(const StateGraph *graph, guint state)
{
    return state_graph_state(graph, state)->depth;
}

static int compare_lanes(const void *first, const void *second)
{
    const Slot *a = first, *b = second;
    return (a->lane > b->lane) - (a->lane < b->lane);
}

static int compare_barycentres(const void *first, const void *second)
{
    const Slot *a = first, *b = second;
    return a->barycentre != b->barycentre
               ? (a->barycentre > b->barycentre) - (a->barycentre < b->barycentre)
               : compare_lanes(a, b);
}

static void add_neighbour(Slot *slot, double lane)
{
    /* Siblings must get exactly the same barycentre, so that their lanes break the tie. */
    slot->barycentre = (slot->barycentre * slot->neighbours + lane) / (slot->neighbours + 1);
    slot->neighbours++;
}

static Slot *find_barycentres(const Lanes *lanes, guint depth, Direction direction)
{
    const StateGraph *graph = lanes->graph;
    LayerRange range = lanes->layers[depth];
    Slot *slots = g_new0(Slot, range.count);
    for (guint i = 0; i < range.count; i++) {
        double lane = lane_of(graph, range.first + i);
        slots[i] = (Slot){range.first + i, lane, lane, 0};
    }
    for (guint i = 0; i < graph->edges->len; i++) {
        const StateGraphEdge *edge = state_graph_edge(graph, i);
        guint mine = direction == BY_PARENTS ? edge->to : edge->from;
        guint other = direction == BY_PARENTS ? edge->from : edge->to;
        if (depth_of(graph, mine) == depth && depth_of(graph, other) == depth + direction)
            add_neighbour(&slots[mine - range.first], lane_of(graph, other));
    }
    return slots;
}

/* Puts the states as near to their barycentres as they can be while 1 apart and in order. Those
 * that would collide are pooled around their mean. No layer reaches past the widest. */
static void place_in_order(const Lanes *lanes, const Slot *slots, guint count)
{
    double leftmost = -(lanes->widest - 1.0) / 2;
    for (guint first = 0; first < count;) {
        double sum = 0, least_mean = G_MAXDOUBLE;
        guint end = first + 1;
        for (guint i = first; i < count; i++) {
            sum += slots[i].barycentre - i;
            if (sum / (i - first + 1) <= least_mean) {
                least_mean = sum / (i - first + 1);
                end = i + 1;
            }
        }
        double origin = CLAMP(least_mean, leftmost, leftmost + lanes->widest - count);
        for (; first < end; first++)
            state_graph_state(lanes->graph, slots[first].state)->place.x = origin + first;
    }
}

static void sweep(const Lanes *lanes, Direction direction, Ordering ordering)
{
    for (guint step = 1; step < lanes->layer_count; step++) {
        guint depth = direction == BY_PARENTS ? step : lanes->layer_count - 1 - step;
        guint count = lanes->layers[depth].count;
        g_autofree Slot *slots = find_barycentres(lanes, depth, direction);
        qsort(slots, count, sizeof(Slot),
              ordering == REORDER ? compare_barycentres : compare_lanes);
        place_in_order(lanes, slots, count);
    }
}

static gboolean descends(const StateGraph *graph, const StateGraphEdge *edge)
{
    return depth_of(graph, edge->to) == depth_of(graph, edge->from) + 1;
}

guint64 state_graph_count_crossings(const StateGraph *graph)
{
    guint64 crossings = 0;
    for (guint i = 0; i < graph->edges->len; i++) {
        const StateGraphEdge *a = state_graph_edge(graph, i);
        for (guint j = i + 1; j < graph->edges->len && descends(graph, a); j++) {
            const StateGraphEdge *b = state_graph_edge(graph, j);
            if (depth_of(graph, b->from) != depth_of(graph, a->from))
                break;
            double above = lane_of(graph, a->from) - lane_of(graph, b->from);
            double below = lane_of(graph, a->to) - lane_of(graph, b->to);
            crossings += descends(graph, b) && above * below < 0;
        }
    }
    return crossings;
}

/* A round can add crossings, so the best order is kept. */
static void reduce_crossings(const Lanes *lanes, Search *search)
{
    StateGraph *graph = lanes->graph;
    GArray *best = g_array_copy(graph->states);
    guint64 fewest = state_graph_count_crossings(graph);

    for (guint round = 0; round < ROUNDS && fewest > 0 && search_poll(search); round++) {
        sweep(lanes, BY_CHILDREN, REORDER);
        sweep(lanes, BY_PARENTS, REORDER);
        guint64 crossings = state_graph_count_crossings(graph);
        if (crossings < fewest) {
            fewest = crossings;
            g_array_unref(best);
            best = g_array_copy(graph->states);
        }
    }
    g_array_unref(graph->states);
    graph->states = best;
}

/* Siblings are sorted by their lanes. These lanes put the two halves of the cycle side by side, so
 * that the branches off it lie outside. */
static void put_cycle_inside(StateGraph *graph)
{
    guint length = graph->cycle->len;
    for (guint i = 1; i < length; i++) {
        StateGraphState *state = state_graph_state(graph, g_array_index(graph->cycle, guint, i));
        gboolean leads_out = i <= length / 2;
        if (state->depth == 1)
            state->place.x = leads_out ? 0.4 : 0.6;
        else
            state->place.x = leads_out ? STATE_GRAPH_MOST_STATES : -1;
    }
}

void state_graph_place_in_layers(StateGraph *graph, Search *search)
{
    g_autofree LayerRange *layers = g_new0(LayerRange, state_graph_layer_count(graph));
    Lanes lanes = {graph, state_graph_layer_count(graph), layers, 0};

    for (guint i = 0; i < graph->states->len; i++) {
        StateGraphState *state = state_graph_state(graph, i);
        LayerRange *range = &layers[state->depth];
        state->place = (Place){range->count, state->depth};
        range->first = i - range->count;
        range->count++;
        lanes.widest = MAX(lanes.widest, range->count);
    }
    put_cycle_inside(graph);
    sweep(&lanes, BY_PARENTS, REORDER);
    if (graph->edges->len <= MOST_EDGES_REORDERED && graph->cycle->len == 0)
        reduce_crossings(&lanes, search);
    sweep(&lanes, BY_CHILDREN, KEEP_ORDER);
}
