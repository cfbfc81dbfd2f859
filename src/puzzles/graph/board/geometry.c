#include "puzzles/graph/board/geometry.h"

#include "board/camera.h"
#include "puzzles/graph/board/names.h"

#include <math.h>

#define LEAST_HEIGHT_FOR_KEY 240
#define SEARCH_KEY_WIDTH 35 /* In line heights, for all its entries on one line. */
#define LEAST_SPACED_RADIUS 9
#define READABLE_RADIUS 14
#define READABLE_LABEL_SIZE 11
/* In widths. A layout is wide, and more stretching would distort it. */
#define TALLEST_FIELD 1.15
#define LEAST_NAMED_RADIUS 8
#define LEAST_SPREAD_NAME 9
#define LEAST_WANTED_NAME 11
#define LABEL_SHARE 0.82 /* Of the size of a name. */
#define NUDGING_ROUNDS 60
#define MOST_ITEMS_ON_SLIDE 64
#define MOST_ENLARGEMENT 6
#define EDGE_REACH 7
#define CURVE_SEGMENTS 16
#define LANE_WIDTH 2.2 /* In radii, at the control points. */
#define MOST_NODES_DODGED 100

/* How many times wider than tall a typical node is. */
static double node_aspect(const Graph *graph)
{
    guint sample = MIN(graph->nodes->len, 32);
    double total = 0;
    for (guint i = 0; i < sample; i++)
        total += name_shape(graph_name(graph, (NodeId)(i * graph->nodes->len / sample))).width;
    return MAX(1, total / sample * 0.42 + 0.35);
}

/* Half the width and height of a node. Further lines also widen it, to clear its round ends. */
static Point half_size(NameShape name, double radius, double name_size)
{
    double further = (name.lines - 1) * name_size;
    double height = radius + further * NAME_LINE_HEIGHT / 2;
    return (Point){fmax(height, name.width * name_size / 2 + radius * 0.32 + further * 0.35),
                   height};
}

/* Half the size of a node at most, in radii. */
static Point node_reach(const Graph *graph, guint node)
{
    return half_size(name_shape(graph_name(graph, (NodeId)node)), 1, 0.95);
}

/* The largest radius at which the nodes of a small graph keep apart in a field of this size, with
 * `gap` radii between them. */
static double spaced_radius(const Position *position, Rect field, Point gap)
{
    const GraphRules *rules = graph_rules(position);
    const Place *places = (const void *)graph_layout(position)->data;
    Point reaches[MOST_NODES_SPACED];
    double least = G_MAXDOUBLE;

    for (guint a = 0; a < rules->graph->nodes->len; a++) {
        reaches[a] = node_reach(rules->graph, a);
        reaches[a].x = fmax(reaches[a].x, rules->has_estimates ? 1.6 : 0);
        for (guint b = 0; b < a; b++) {
            double wide = reaches[a].x + reaches[b].x + gap.x;
            double tall = reaches[a].y + reaches[b].y + gap.y;
            least = fmin(least, fmax(fabs(places[a].x - places[b].x) * field.width / wide,
                                     fabs(places[a].y - places[b].y) * field.height / tall));
        }
    }
    return least;
}

/* Nodes shrink to leave room between them for costs and estimates. They stop at a size that is
 * easy to read, unless they would touch, since labels can go elsewhere. */
static double roomy_radius(const Position *position, Rect field)
{
    double for_cost = position_problem(position)->cost != NULL ? 1.2 : 0;
    double for_estimate = graph_rules(position)->has_estimates ? 1.2 : 0;
    Point roomy = {0.7 + for_cost, 0.9 + for_cost + for_estimate},
          tight = {0.7 + for_cost * 0.7, 0.9};
    return fmax(spaced_radius(position, field, roomy),
                fmin(READABLE_RADIUS, spaced_radius(position, field, tight)));
}

/* The margin leaves room for the widest name, and for the start arrow or an estimate beside it. It
 * does not depend on the layout, so moving one node does not move the others. */
static Rect field_in(Rect sheet, const Graph *graph, double radius)
{
    Point reach = {1, 1};
    for (guint node = 0; node < MIN(graph->nodes->len, MOST_NODES_SPACED); node++) {
        Point own = node_reach(graph, node);
        reach = (Point){fmax(reach.x, own.x), fmax(reach.y, own.y)};
    }
    Point margin = {fmin(radius * (reach.x + 0.6) + 14, sheet.width / 4),
                    radius * (reach.y + 1.1) + 6};
    return (Rect){sheet.x + margin.x, sheet.y + margin.y, MAX(1, sheet.width - 2 * margin.x),
                  MAX(1, sheet.height - 2 * margin.y)};
}

static double name_size_for(double radius)
{
    return MIN(radius * 0.95, 8 + radius * 0.42);
}

/* Labels are smaller than names, but only just when both are small. */
static double label_size_for(double name_size)
{
    return floor(fmax(name_size * LABEL_SHARE, fmin(name_size - 1, READABLE_LABEL_SIZE)));
}

static double largest_radius(Rect sheet)
{
    return CLAMP(6 + MIN(sheet.width, sheet.height) / 19, 13, 40);
}

/* Every node is at its place in the layout. */
static Geometry geometry_as_placed(const Scene *scene)
{
    const Graph *graph = graph_rules(scene->to)->graph;
    gboolean is_slide = scene->least_text_size > 0;
    double line = is_slide ? ceil(scene->least_text_size / KEY_TEXT_SHARE)
                           : round(CLAMP(MIN(scene->width, scene->height) / 22, 20, 34));
    gboolean has_long_key = scene->search_marks != NULL && !is_slide;
    guint lines = scene->height < LEAST_HEIGHT_FOR_KEY                     ? 0
                  : has_long_key && scene->width < SEARCH_KEY_WIDTH * line ? 2
                                                                           : 1;
    double key_height = lines > 0 ? lines * line + 4 : 0;
    Rect sheet = {0, 0, scene->width, scene->height - key_height};
    Rect used = rect_centred(rect_centre(sheet), sheet.width,
                             MIN(sheet.height, TALLEST_FIELD * sheet.width));
    gboolean is_small = graph->nodes->len <= MOST_NODES_SPACED;
    double largest = largest_radius(sheet);
    double fitting = (is_small ? 0.23 : 0.2) * sqrt(used.width * used.height / graph->nodes->len) /
                     node_aspect(graph);
    Rect field = field_in(used, graph, MIN(largest, fitting));

    /* Two nodes that were put on one spot must not shrink the rest until they cannot be read. */
    if (is_small)
        fitting = fmin(fitting, fmax(roomy_radius(scene->to, field),
                                     fmax(LEAST_SPACED_RADIUS, 0.4 * MIN(largest, fitting))));

    double radius = CLAMP(fitting * exp2(scene->camera.zoom), 2, largest);
    return (Geometry){
        .scene = scene,
        .rules = graph_rules(scene->to),
        .graph = graph,
        .sheet = sheet,
        .key = {0, sheet.height + 4, sheet.width, lines * line},
        .key_lines = lines,
        .field = camera_project(scene->camera, whole_scene_zoom_area(scene), field),
        .bounds = camera_project(scene->camera, whole_scene_zoom_area(scene), sheet),
        .radius = radius,
        .name_size = floor(name_size_for(radius)),
        .label_size = label_size_for(name_size_for(radius)),
        .held = NO_NODE,
    };
}

/* Moves two nodes apart along one axis, if they are closer than `least` along both. */
static gboolean push_apart(Point *a, Point *b, Point least)
{
    Point lack = {least.x - fabs(b->x - a->x), least.y - fabs(b->y - a->y)};
    if (lack.x < 0.5 || lack.y < 0.5)
        return FALSE;
    Point push = lack.x / least.x < lack.y / least.y
                     ? (Point){copysign(lack.x / 2, b->x - a->x), 0}
                     : (Point){0, copysign(lack.y / 2, b->y - a->y)};
    *a = (Point){a->x - push.x, a->y - push.y};
    *b = point_moved(*b, push);
    return TRUE;
}

/* Leaves a line of text between any two nodes, and more between neighbours, for the edge. `size` is
 * that of the text. Returns FALSE if some nodes still overlap. */
static gboolean nudge_nodes(Geometry *geometry, double size)
{
    const Graph *graph = geometry->graph;
    Rect bounds = geometry->bounds;
    Point centres[MOST_NODES_SPACED];
    Rect areas[MOST_NODES_SPACED];
    gboolean joined[MOST_NODES_SPACED][MOST_NODES_SPACED] = {{0}};
    gboolean moved = TRUE, are_apart = TRUE;

    for (guint node = 0; node < graph->nodes->len; node++) {
        areas[node] = node_area(geometry, (NodeId)node);
        centres[node] = rect_centre(areas[node]);
    }
    for (guint id = 0; id < graph->edges->len; id++) {
        const Edge *edge = graph_edge(graph, id);
        joined[MAX(edge->from, edge->to)][MIN(edge->from, edge->to)] = TRUE;
    }
    for (guint round = 0; moved && round < NUDGING_ROUNDS; round++) {
        moved = FALSE;
        for (guint a = 0; a < graph->nodes->len; a++) {
            for (guint b = 0; b < a; b++) {
                Point least = {
                    (areas[a].width + areas[b].width) / 2 + size * (joined[a][b] ? 2.8 : 1.4),
                    (areas[a].height + areas[b].height) / 2 + size * (joined[a][b] ? 2.4 : 1.8)};
                moved |= push_apart(&centres[a], &centres[b], least);
            }
        }
        for (guint node = 0; node < graph->nodes->len; node++) {
            Point margin = {areas[node].width / 2 + size, areas[node].height / 2 + size};
            centres[node] = (Point){
                CLAMP(centres[node].x, bounds.x + margin.x, bounds.x + bounds.width - margin.x),
                CLAMP(centres[node].y, bounds.y + margin.y, bounds.y + bounds.height - margin.y)};
        }
    }
    for (guint node = 0; node < graph->nodes->len; node++) {
        Point place = rect_centre(areas[node]);
        geometry->nudges[node] = (Point){centres[node].x - place.x, centres[node].y - place.y};
        areas[node] = rect_centred(centres[node], areas[node].width, areas[node].height);
        for (guint other = 0; other < node; other++)
            are_apart &= !rects_overlap(rect_grown(areas[node], 2), areas[other]);
    }
    return are_apart;
}

/* Gives the largest names, up to a size that suits the sheet, for which the nodes can keep apart.
 */
static Geometry spread_for_names(Geometry placed)
{
    double spacing = sqrt(placed.sheet.width * placed.sheet.height / placed.graph->nodes->len);
    double most = label_size_for(name_size_for(largest_radius(placed.sheet)));
    int wanted = (int)fmax(LEAST_WANTED_NAME, fmin(3.5 + spacing / 10, most));

    for (int size = wanted; size > placed.name_size && size >= LEAST_SPREAD_NAME; size--) {
        Geometry spread = placed;
        spread.is_spread = TRUE;
        spread.radius = fmax(placed.radius, size * 0.9);
        spread.name_size = size;
        spread.label_size = label_size_for(size);
        /* Where the room is short, pushing for wide gaps would scramble the layout. */
        if (nudge_nodes(&spread, fmin(spread.label_size, spacing / 10)))
            return spread;
    }
    return placed;
}

Geometry geometry_of(const Scene *scene)
{
    Geometry placed = geometry_as_placed(scene);
    gboolean is_watched = scene->read_only && scene->least_text_size == 0;
    return is_watched && graph_is_small(placed.graph) ? spread_for_names(placed) : placed;
}

Geometry geometry_on_slide(const Scene *scene, double label_size)
{
    Geometry geometry = geometry_of(scene);
    double scale = MIN(1, label_size / MAX(geometry.label_size, scene->least_text_size));

    geometry.radius = MAX(geometry.radius * scale, label_size * 0.9);
    geometry.name_size = MAX(floor(name_size_for(geometry.radius)), label_size);
    geometry.label_size = label_size;
    nudge_nodes(&geometry, label_size);
    return geometry;
}

/* An export enlarges the scene as far as it can zoom, which only a large graph needs. */
ZoomArea geometry_zoom_area(const Scene *scene)
{
    const Graph *graph = graph_rules(scene->to)->graph;
    ZoomArea zoom_area = whole_scene_zoom_area(scene);

    if (scene->least_text_size > 0) {
        double factor = sqrt((double)(graph->nodes->len + graph->edges->len) / MOST_ITEMS_ON_SLIDE);
        double zoom = graph_is_small(graph) ? 0 : log2(CLAMP(factor, 1, MOST_ENLARGEMENT));
        zoom_area.closest = (Point){zoom, zoom};
    }
    return zoom_area;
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
    Point centre =
        geometry_point(geometry, g_array_index(graph_layout(geometry->scene->to), Place, node));
    return node < MOST_NODES_SPACED ? point_moved(centre, geometry->nudges[node]) : centre;
}

gboolean geometry_shows_names(const Geometry *geometry)
{
    return geometry->radius >= LEAST_NAMED_RADIUS ||
           (geometry->scene->least_text_size > 0 && graph_is_small(geometry->graph));
}

Rect node_area(const Geometry *geometry, NodeId node)
{
    Point half = {geometry->radius, geometry->radius};
    if (geometry_shows_names(geometry))
        half = half_size(name_shape(graph_name(geometry->graph, node)), geometry->radius,
                         geometry->name_size);
    return rect_centred(node_centre(geometry, node), 2 * half.x, 2 * half.y);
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
        room *= rect_contains(geometry->bounds, tip) ? 1 : 0.3;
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
    double reach = geometry->radius * (2.4 + 1.6 * lane) + area.height;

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
            fabs(aside) > geometry->radius * WIDEST_NAME / 2)
            continue;
        /* A tall node reaches further across any edge, and a wide one across a steep edge. */
        Rect area = node_area(geometry, (NodeId)node);
        double wider =
            area.height / 2 - geometry->radius + (area.width - area.height) / 2 * fabs(way.y);
        if (fabs(aside) > geometry->radius * 1.1 + wider ||
            !rects_overlap(
                area, rect_grown(rect_around(rect_centred(a, 0, 0), rect_centred(b, 0, 0)), 2)))
            continue;
        /* An edge passes above a node if it can, since estimates are written below. */
        double side = copysign(1, lane != 0 ? lane : fabs(aside) > 0.5 ? -aside : -way.x);
        double clearance = geometry->radius * 1.5 + wider + length * 0.06;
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
    double aside =
        lane == 0 ? 0 : lane * geometry->radius * LANE_WIDTH / MAX(1, hypot(third.x, third.y));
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

gboolean geometry_is_in_view(const Geometry *geometry, Rect area)
{
    Rect sheet = rect_grown(geometry->sheet, 4 * geometry->radius);
    return area.x < sheet.x + sheet.width && area.x + area.width >= sheet.x &&
           area.y < sheet.y + sheet.height && area.y + area.height >= sheet.y;
}
