/* The barycentre method: layer by layer, each state moves towards the middle of its neighbours. */
#include "study/state-graph/lanes.h"

#define ROUNDS 8
#define MOST_EDGES_UNTANGLED 4000 /* Counting crossings takes the square of it. */

typedef struct {
    guint state;
    double lane;
    double wanted;
    guint neighbours;
} Seat;

/* A layer is a run of the states, as they are in breadth-first order. */
typedef struct {
    guint first, count;
} Run;

typedef struct {
    Atlas *atlas;
    guint layer_count;
    Run *layers;
    guint widest;
} Lanes;

typedef enum { BY_PARENTS = -1, BY_CHILDREN = 1 } Pull;
typedef enum { KEEP_ORDER, REORDER } Freedom;

static double lane_of(const Atlas *atlas, guint state)
{
    return atlas_state(atlas, state)->place.x;
}

static guint depth_of(const Atlas *atlas, guint state)
{
    return atlas_state(atlas, state)->depth;
}

static int compare_lanes(const void *first, const void *second)
{
    const Seat *a = first, *b = second;
    return (a->lane > b->lane) - (a->lane < b->lane);
}

static int compare_wishes(const void *first, const void *second)
{
    const Seat *a = first, *b = second;
    return a->wanted != b->wanted ? (a->wanted > b->wanted) - (a->wanted < b->wanted)
                                  : compare_lanes(a, b);
}

static void pull_seat(Seat *seat, double lane)
{
    seat->neighbours++;
    seat->wanted += (lane - seat->wanted) / seat->neighbours;
}

static Seat *find_wishes(const Lanes *lanes, guint depth, Pull pull)
{
    const Atlas *atlas = lanes->atlas;
    Run run = lanes->layers[depth];
    Seat *seats = g_new0(Seat, run.count);
    for (guint i = 0; i < run.count; i++) {
        double lane = lane_of(atlas, run.first + i);
        seats[i] = (Seat){run.first + i, lane, lane, 0};
    }
    for (guint i = 0; i < atlas->edges->len; i++) {
        const AtlasEdge *edge = atlas_edge(atlas, i);
        guint mine = pull == BY_PARENTS ? edge->to : edge->from;
        guint other = pull == BY_PARENTS ? edge->from : edge->to;
        if (depth_of(atlas, mine) == depth && depth_of(atlas, other) == depth + pull)
            pull_seat(&seats[mine - run.first], lane_of(atlas, other));
    }
    return seats;
}

/* As near to their wishes as they can be while 1 apart and in order: those that would collide are
 * pooled, and share the mean of their wishes. No layer reaches past the widest. */
static void seat_in_order(const Lanes *lanes, const Seat *seats, guint count)
{
    double leftmost = -(lanes->widest - 1.0) / 2;
    for (guint first = 0; first < count;) {
        double sum = 0, least_mean = G_MAXDOUBLE;
        guint end = first + 1;
        for (guint i = first; i < count; i++) {
            sum += seats[i].wanted - i;
            if (sum / (i - first + 1) <= least_mean) {
                least_mean = sum / (i - first + 1);
                end = i + 1;
            }
        }
        double origin = CLAMP(least_mean, leftmost, leftmost + lanes->widest - count);
        for (; first < end; first++)
            atlas_state(lanes->atlas, seats[first].state)->place.x = origin + first;
    }
}

static void sweep(const Lanes *lanes, Pull pull, Freedom freedom)
{
    for (guint step = 1; step < lanes->layer_count; step++) {
        guint depth = pull == BY_PARENTS ? step : lanes->layer_count - 1 - step;
        guint count = lanes->layers[depth].count;
        g_autofree Seat *seats = find_wishes(lanes, depth, pull);
        qsort(seats, count, sizeof(Seat), freedom == REORDER ? compare_wishes : compare_lanes);
        seat_in_order(lanes, seats, count);
    }
}

static gboolean descends(const Atlas *atlas, const AtlasEdge *edge)
{
    return depth_of(atlas, edge->to) == depth_of(atlas, edge->from) + 1;
}

guint64 atlas_count_crossings(const Atlas *atlas)
{
    guint64 crossings = 0;
    for (guint i = 0; i < atlas->edges->len; i++) {
        const AtlasEdge *a = atlas_edge(atlas, i);
        for (guint j = i + 1; j < atlas->edges->len && descends(atlas, a); j++) {
            const AtlasEdge *b = atlas_edge(atlas, j);
            if (depth_of(atlas, b->from) != depth_of(atlas, a->from))
                break;
            double above = lane_of(atlas, a->from) - lane_of(atlas, b->from);
            double below = lane_of(atlas, a->to) - lane_of(atlas, b->to);
            crossings += descends(atlas, b) && above * below < 0;
        }
    }
    return crossings;
}

/* A round can make things worse, so the best is kept. */
static void untangle(const Lanes *lanes, Search *search)
{
    Atlas *atlas = lanes->atlas;
    GArray *best = g_array_copy(atlas->states);
    guint64 fewest = atlas_count_crossings(atlas);

    for (guint round = 0; round < ROUNDS && fewest > 0 && search_poll(search); round++) {
        sweep(lanes, BY_CHILDREN, REORDER);
        sweep(lanes, BY_PARENTS, REORDER);
        guint64 crossings = atlas_count_crossings(atlas);
        if (crossings < fewest) {
            fewest = crossings;
            g_array_unref(best);
            best = g_array_copy(atlas->states);
        }
    }
    g_array_unref(atlas->states);
    atlas->states = best;
}

void atlas_place_in_layers(Atlas *atlas, Search *search)
{
    g_autofree Run *layers = g_new0(Run, atlas_layer_count(atlas));
    Lanes lanes = {atlas, atlas_layer_count(atlas), layers, 0};

    for (guint i = 0; i < atlas->states->len; i++) {
        AtlasState *state = atlas_state(atlas, i);
        Run *run = &layers[state->depth];
        state->place = (Place){run->count, state->depth};
        run->first = i - run->count;
        run->count++;
        lanes.widest = MAX(lanes.widest, run->count);
    }
    sweep(&lanes, BY_PARENTS, REORDER);
    if (atlas->edges->len <= MOST_EDGES_UNTANGLED)
        untangle(&lanes, search);
    sweep(&lanes, BY_CHILDREN, KEEP_ORDER);
}
