#include "views/state-graph/routes.h"

#include "views/state-graph/cards.h"

#include <math.h>

/* How far out the control points lie. */
#define FOLD_REACH 22
#define FOLD_GROWTH 0.14 /* A longer edge round a fold reaches further, so that the edges nest. */
#define ARCH_REACH 34
#define LOOP_REACH 44
#define BOW_AMONG_DOTS 12
#define TWIN_REACH 26
#define MOST_TWINS_APART 8

static Point moved(Point point, Point direction, double distance)
{
    return (Point){point.x + direction.x * distance, point.y + direction.y * distance};
}

static Point unit_vector(Point from, Point to)
{
    double length = MAX(1e-9, hypot(to.x - from.x, to.y - from.y));
    return (Point){(to.x - from.x) / length, (to.y - from.y) / length};
}

Point route_point(const Route *route, double along)
{
    const Point *points = route->points;
    Point middle = point_between(points[1], points[2], along);
    return point_between(point_between(point_between(points[0], points[1], along), middle, along),
                         point_between(middle, point_between(points[2], points[3], along), along),
                         along);
}

static Route line(Point from, Point to)
{
    return (Route){
        .points = {from, point_between(from, to, 1 / 3.0), point_between(from, to, 2 / 3.0), to},
        .straight = TRUE};
}

static Route arch(Point from, Point to, Point direction, double reach)
{
    return (Route){
        .points = {from, moved(from, direction, reach), moved(to, direction, reach), to}};
}

/* Bends a route to its left or, with a negative reach, to its right. */
static Route bowed(Route route, double reach)
{
    Point ahead = unit_vector(route.points[0], route.points[3]), left = {ahead.y, -ahead.x};
    route.points[1] = moved(route.points[1], left, reach);
    route.points[2] = moved(route.points[2], left, reach);
    route.straight = FALSE;
    return route;
}

static Route loop(const StateGraphLayout *layout, const StateGraphEdge *edge)
{
    Point centre = rect_centre(layout->cards[edge->from]);
    double reach = LOOP_REACH + MIN(edge->twin, MOST_TWINS_APART) * TWIN_REACH / 2.0;
    double right = centre.x + layout->cards[edge->from].width / 2 + reach;
    double top = centre.y - layout->cards[edge->from].height / 2 - reach;
    return (Route){
        .points = {centre, {centre.x + reach / 2, top}, {right, centre.y - reach / 2}, centre}};
}

/* A point just inside one side of a card, from which a slanting edge clears the neighbouring
 * cards. */
static Point port(const StateGraphLayout *layout, guint state, Point side)
{
    Rect card = layout->cards[state];
    double half = (side.x != 0 ? card.width : card.height) / 2;
    return moved(rect_centre(card), side, MAX(0, half - layout->shape.radius));
}

static Point flow_at(const StateGraphLayout *layout, guint state)
{
    return g_array_index(layout->stripes, Stripe, state_graph_state(layout->graph, state)->depth)
        .flow;
}

static Route to_next_layer(const StateGraphLayout *layout, guint upper, guint lower)
{
    Point out = flow_at(layout, upper), in = flow_at(layout, lower);
    Point from = port(layout, upper, out), to = port(layout, lower, (Point){-in.x, -in.y});
    double reach = FOLD_REACH + FOLD_GROWTH * hypot(to.x - from.x, to.y - from.y);
    return out.x == in.x && out.y == in.y ? line(from, to)
                                          : arch(from, to, out, reach + layout->shape.radius);
}

static Route reversed(Route route)
{
    const Point *points = route.points;
    return (Route){.points = {points[3], points[2], points[1], points[0]},
                   .straight = route.straight};
}

/* Routes from the earlier state to the later, whichever way the edge points. */
static Route route_between(const StateGraphLayout *layout, guint first, guint second)
{
    const StateGraphState *a = state_graph_state(layout->graph, first),
                          *b = state_graph_state(layout->graph, second);
    Route direct = line(rect_centre(layout->cards[first]), rect_centre(layout->cards[second]));
    if (!layout->graph->layered)
        return direct;
    if (b->depth == a->depth + 1)
        return to_next_layer(layout, first, second);
    if (layout->has_dots) /* An arch would leave the room. */
        return b->depth > a->depth ? direct : bowed(direct, BOW_AMONG_DOTS);
    if (b->depth > a->depth)
        return bowed(direct, layout->shape.width + ARCH_REACH / 2.0);
    if (fabs(a->place.x - b->place.x) < 1.99) /* No card fits between them. */
        return direct;
    Point flow = flow_at(layout, first);
    return arch(port(layout, first, flow), port(layout, second, flow), flow,
                ARCH_REACH + layout->shape.radius);
}

static void find_tip(const StateGraphLayout *layout, guint state, Route *route)
{
    double outside = 0.5, inside = 1;
    for (guint i = 0; i < 14; i++) {
        double middle = (outside + inside) / 2;
        if (state_graph_card_distance(layout, state, route_point(route, middle)) > 0)
            outside = middle;
        else
            inside = middle;
    }
    route->tip = route_point(route, outside);
    route->direction = unit_vector(route_point(route, outside - 0.04), route->tip);
}

static Rect bounds_of(const Route *route)
{
    Rect bounds = rect_centred(route->points[0], 0, 0);
    for (guint i = 1; i <= 8; i++)
        bounds = rect_around(bounds, rect_centred(route_point(route, i / 8.0), 0, 0));
    return bounds;
}

Route state_graph_route_edge(const StateGraphLayout *layout, const StateGraphEdge *edge)
{
    Route route = edge->from == edge->to
                      ? loop(layout, edge)
                      : route_between(layout, MIN(edge->from, edge->to), MAX(edge->from, edge->to));
    if (edge->twin > 0 && edge->from != edge->to) {
        guint rank = (MIN(edge->twin, MOST_TWINS_APART) + 1) / 2;
        route = bowed(route, (edge->twin % 2 == 1 ? 1.0 : -1.0) * rank * TWIN_REACH);
    }
    if (edge->from > edge->to)
        route = reversed(route);
    if (!edge->two_way)
        find_tip(layout, edge->to, &route);
    route.bounds = bounds_of(&route);
    return route;
}
