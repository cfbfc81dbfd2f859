#include "puzzles/graph/board/geometry.h"

#include "board/camera.h"

#include <math.h>

#define SIDE_WIDTH 150
#define LEAST_NAMED_RADIUS 8
#define WIDEST_NAME 7.5 /* In font sizes. */
#define EDGE_REACH 7
#define CURVE_SEGMENTS 16
#define LANE_WIDTH 2.2 /* In radii, at the control points. */
#define MOST_NODES_DODGED 100
#define MOST_NODES_SPACED 40

/* Estimates a letter's width in font sizes, for a wide bold face such as DejaVu Sans. */
static double letter_width(gunichar letter)
{
    gboolean is_ascii = letter < 0x80;
    if (g_unichar_iswide(letter) || (is_ascii && strchr("mwMW@%", (int)letter) != NULL))
        return 1.04;
    if (is_ascii && strchr("fijlrtIJ .,:;!'\"|/\\()[]-", (int)letter) != NULL)
        return 0.44;
    return g_unichar_islower(letter) || g_unichar_isdigit(letter) ? 0.69
           : g_unichar_isupper(letter)                            ? 0.77
                                                                  : 0.85;
}

double name_width(const char *name)
{
    double width = 0;
    for (; *name != '\0' && width < WIDEST_NAME; name = g_utf8_next_char(name))
        width += letter_width(g_utf8_get_char(name));
    return MIN(width, WIDEST_NAME);
}

/* How many times wider than tall a typical node is. */
static double node_aspect(const Graph *graph)
{
    guint sample = MIN(graph->nodes->len, 32);
    double total = 0;
    for (guint i = 0; i < sample; i++)
        total += name_width(graph_name(graph, (NodeId)(i * graph->nodes->len / sample)));
    return MAX(1, total / sample * 0.42 + 0.35);
}

/* The distance between the two nearest nodes in a field of this size. Large graphs are skipped. */
static double least_gap(const GArray *layout, double width, double height)
{
    const Place *places = layout != NULL ? (const void *)layout->data : NULL;
    double least = G_MAXDOUBLE;
    for (guint a = 0; layout != NULL && layout->len <= MOST_NODES_SPACED && a < layout->len; a++)
        for (guint b = 0; b < a; b++)
            least = fmin(least, fmax(fabs(places[a].x - places[b].x) * width,
                                     fabs(places[a].y - places[b].y) * height));
    return least;
}

Geometry geometry_of(const Scene *scene)
{
    const Graph *graph = graph_rules(scene->to)->graph;
    double side = CLAMP(scene->width * 0.17, SIDE_WIDTH, 2 * SIDE_WIDTH);
    Rect sheet = {0, 0, floor(scene->width - side), scene->height};
    double largest = CLAMP(6 + sheet.height / 19, 13, 40);
    double aspect = node_aspect(graph), key_height = MAX(84, scene->height * 0.36);
    double fitting = 0.2 * sqrt(sheet.width * sheet.height / graph->nodes->len) / aspect;
    /* The margin leaves room for a wide name, and for a self-loop or a value beside a node. */
    Point margin = {MIN(largest, fitting) * (1.5 + aspect) + 12, MIN(largest, fitting) * 2 + 8};
    Rect field = {margin.x, margin.y, MAX(1, sheet.width - 2 * margin.x),
                  MAX(1, sheet.height - 2 * margin.y)};
    double apart = 0.4 * least_gap(scene->to->layout, field.width, field.height);

    fitting = CLAMP(apart, 0.6 * MIN(largest, fitting), fitting);

    return (Geometry){
        .scene = scene,
        .rules = graph_rules(scene->to),
        .graph = graph,
        .sheet = sheet,
        .side = {sheet.width + 8, 0, scene->width - sheet.width - 8, scene->height},
        .caption = {sheet.width + 8, key_height, scene->width - sheet.width - 8,
                    scene->height - key_height},
        .field = camera_project(scene->camera, whole_scene_zoom_area(scene), field),
        .radius = CLAMP(fitting * exp2(scene->camera.zoom), 2, largest),
        .held = NO_NODE,
    };
}

Point geometry_point(const Geometry *geometry, Place place)
{
    Rect field = geometry->field;
    return (Point){field.x + place.x * field.width, field.y + place.y * field.height};
}

Place geometry_place(const Geometry *geometry, Point point)
{
    Rect field = geometry->field;
    return (Place){CLAMP((point.x - field.x) / field.width, 0, 1),
                   CLAMP((point.y - field.y) / field.height, 0, 1)};
}

Point node_centre(const Geometry *geometry, NodeId node)
{
    if (node == geometry->held)
        return geometry->held_at;
    return geometry_point(geometry, g_array_index(graph_layout(geometry->scene->to), Place, node));
}

double node_text_size(const Geometry *geometry)
{
    return MIN(geometry->radius * 0.95, 8 + geometry->radius * 0.42);
}

gboolean geometry_shows_names(const Geometry *geometry)
{
    return geometry->radius >= LEAST_NAMED_RADIUS;
}

Rect node_area(const Geometry *geometry, NodeId node)
{
    double radius = geometry->radius, half = radius;
    if (geometry_shows_names(geometry))
        half = MAX(radius,
                   name_width(graph_name(geometry->graph, node)) * node_text_size(geometry) / 2 +
                       radius * 0.32);
    return rect_centred(node_centre(geometry, node), 2 * half, 2 * radius);
}

/* The distance is negative inside the node. */
static double distance_to_node(Rect area, Point point)
{
    Point centre = rect_centre(area);
    double flat = (area.width - area.height) / 2;
    return hypot(MAX(0, fabs(point.x - centre.x) - flat), point.y - centre.y) - area.height / 2;
}

/* Points a self-loop away from the node's neighbours, and from the edge of the sheet. */
static double loop_angle(const Geometry *geometry, NodeId node)
{
    const Adjacency *ways[] = {&geometry->rules->forward, &geometry->rules->backward};
    Point centre = node_centre(geometry, node);
    double best = 0, most_room = -1;

    for (guint turn = 0; turn < 8; turn++) {
        double angle = -G_PI_2 + turn * G_PI_4, room = G_PI_2;
        Point tip = {centre.x + cos(angle) * 3 * geometry->radius,
                     centre.y + sin(angle) * 3 * geometry->radius};
        for (gsize way = 0; way < G_N_ELEMENTS(ways); way++) {
            for (guint i = ways[way]->first[node]; i < ways[way]->first[node + 1]; i++) {
                NodeId other = move_target(geometry->graph, ways[way]->moves[i]);
                Point at = node_centre(geometry, other);
                double apart = remainder(atan2(at.y - centre.y, at.x - centre.x) - angle, 2 * G_PI);
                room = other != node ? MIN(room, fabs(apart)) : room;
            }
        }
        room *= rect_contains(geometry->sheet, tip) ? 1 : 0.3;
        if (room > most_room + 0.01) {
            most_room = room;
            best = angle;
        }
    }
    return best;
}

static Curve loop_on(const Geometry *geometry, NodeId node, double lane)
{
    Rect area = node_area(geometry, node);
    Point centre = rect_centre(area);
    double angle = loop_angle(geometry, node), spread = 0.62;
    double reach = geometry->radius * (4.4 + 1.6 * lane);

    centre.x += cos(angle) * (area.width - area.height) / 2;
    return (Curve){
        {centre,
         {centre.x + cos(angle - spread) * reach, centre.y + sin(angle - spread) * reach},
         {centre.x + cos(angle + spread) * reach, centre.y + sin(angle + spread) * reach},
         centre},
        FALSE};
}

/* Bends a straight edge round any node in its way, where it would otherwise look like two edges. */
static double dodging_lane(const Geometry *geometry, NodeId from, NodeId to)
{
    Point a = node_centre(geometry, from), b = node_centre(geometry, to);
    double length = MAX(1, hypot(b.x - a.x, b.y - a.y)), lane = 0;
    Point way = {(b.x - a.x) / length, (b.y - a.y) / length};

    for (guint node = 0; node < geometry->graph->nodes->len; node++) {
        Point at = node_centre(geometry, (NodeId)node);
        double along = ((at.x - a.x) * way.x + (at.y - a.y) * way.y) / length;
        double aside = (at.y - a.y) * way.x - (at.x - a.x) * way.y;
        if (node == from || node == to || along < 0.08 || along > 0.92 ||
            fabs(aside) > geometry->radius * 1.1)
            continue;
        /* An edge passes above a node if it can, since estimates are written below. */
        double side = copysign(1, lane != 0 ? lane : fabs(aside) > 0.5 ? -aside : -way.x);
        double clearance = geometry->radius * 1.5 + length * 0.06;
        double needed = (clearance + side * aside) / (3 * along * (1 - along));
        lane = side * MAX(fabs(lane), needed / (LANE_WIDTH * geometry->radius));
    }
    return lane;
}

Curve curve_between(const Geometry *geometry, NodeId from, NodeId to, double lane)
{
    if (from == to)
        return loop_on(geometry, from, lane);
    if (lane == 0 && geometry->graph->nodes->len <= MOST_NODES_DODGED)
        lane = dodging_lane(geometry, from, to);
    Point a = node_centre(geometry, from), b = node_centre(geometry, to);
    Point third = {(b.x - a.x) / 3, (b.y - a.y) / 3};
    double aside = lane * geometry->radius * LANE_WIDTH / MAX(1, hypot(third.x, third.y));
    Point bend = {-third.y * aside, third.x * aside};
    return (Curve){{a,
                    {a.x + third.x + bend.x, a.y + third.y + bend.y},
                    {b.x - third.x + bend.x, b.y - third.y + bend.y},
                    b},
                   lane == 0};
}

Curve edge_curve(const Geometry *geometry, guint edge)
{
    return curve_between(geometry, graph_edge(geometry->graph, edge)->from,
                         graph_edge(geometry->graph, edge)->to, geometry->rules->lanes[edge]);
}

Point curve_point(const Curve *curve, double along)
{
    double rest = 1 - along;
    const double weights[4] = {rest * rest * rest, 3 * rest * rest * along,
                               3 * rest * along * along, along * along * along};
    Point point = {0, 0};
    for (guint i = 0; i < 4; i++)
        point = (Point){point.x + weights[i] * curve->points[i].x,
                        point.y + weights[i] * curve->points[i].y};
    return point;
}

double curve_rim(const Curve *curve, Rect node, gboolean at_end)
{
    double inside = at_end, outside = 0.5;
    for (guint step = 0; step < 12; step++) {
        double middle = (inside + outside) / 2;
        *(distance_to_node(node, curve_point(curve, middle)) < 0 ? &inside : &outside) = middle;
    }
    return outside;
}

static double distance_to_segment(Point a, Point b, Point point)
{
    Point run = {b.x - a.x, b.y - a.y};
    double along = ((point.x - a.x) * run.x + (point.y - a.y) * run.y) /
                   MAX(1e-9, run.x * run.x + run.y * run.y);
    along = CLAMP(along, 0, 1);
    return hypot(a.x + along * run.x - point.x, a.y + along * run.y - point.y);
}

/* The middle of an edge, where its cost is written, is a larger target than the rest. */
static double distance_to_curve(const Curve *curve, Point point)
{
    guint segments = curve->straight ? 1 : CURVE_SEGMENTS;
    Point middle = curve_point(curve, 0.5);
    double least = hypot(middle.x - point.x, middle.y - point.y) - EDGE_REACH;
    for (guint i = 0; i < segments; i++)
        least = MIN(least, distance_to_segment(curve_point(curve, (double)i / segments),
                                               curve_point(curve, (i + 1.0) / segments), point));
    return least;
}

double distance_to_edges(const Geometry *geometry, NodeId node, Point point)
{
    const Adjacency *ways[] = {&geometry->rules->forward, &geometry->rules->backward};
    double least = G_MAXDOUBLE;

    for (gsize way = 0; way < G_N_ELEMENTS(ways); way++) {
        for (guint i = ways[way]->first[node]; i < ways[way]->first[node + 1]; i++) {
            Curve curve = edge_curve(geometry, move_edge(ways[way]->moves[i]));
            least = fmin(least, distance_to_curve(&curve, point));
        }
    }
    return least;
}

ItemId geometry_item_at(const Scene *scene, Point point)
{
    Geometry geometry = geometry_of(scene);
    guint nodes = geometry.graph->nodes->len;
    ItemId nearest = NO_ITEM;
    double least = 3;

    if (!rect_contains(geometry.sheet, point))
        return NO_ITEM;
    for (guint node = 0; node < nodes; node++) {
        double distance = distance_to_node(node_area(&geometry, (NodeId)node), point);
        nearest = distance < least ? (ItemId)node : nearest;
        least = MIN(least, distance);
    }
    if (nearest != NO_ITEM || !scene->editing)
        return nearest;

    least = EDGE_REACH;
    for (guint edge = 0; edge < geometry.graph->edges->len; edge++) {
        Curve curve = edge_curve(&geometry, edge);
        double distance = distance_to_curve(&curve, point);
        nearest = distance < least ? (ItemId)(nodes + edge) : nearest;
        least = MIN(least, distance);
    }
    return nearest;
}

NodeId item_node(const Scene *scene, ItemId item)
{
    return (guint)item < graph_rules(scene->to)->graph->nodes->len ? (NodeId)item : NO_NODE;
}

int item_edge(const Scene *scene, ItemId item)
{
    const Graph *graph = graph_rules(scene->to)->graph;
    int edge = item - (int)graph->nodes->len;
    return edge >= 0 && (guint)edge < graph->edges->len ? edge : -1;
}
