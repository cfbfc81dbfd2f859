#include "puzzles/graph/board/candidates.h"

#include <math.h>

#define CURVE_PIECES 8
#define DIRECTIONS 12
#define DISTANCES 4
#define SHIFTS 6 /* To each side of the middle of an edge. */

#define NEARER_BY 3 /* Than anything else, for a label that has no leader. */
#define LEADER_CLEARANCE 2.5

/* The penalties of a place. */
#define COVERS_EDGE 7
#define COVERS_ARROWHEAD 14
#define TOUCHES_OTHER_NODE 6
#define DETACHED 12
#define BESIDE_EDGE 4
#define AT_END_OF_EDGE 5

typedef struct {
    Rect area;
    NodeId node;
} Solid;

typedef struct {
    Segment segment;
    guint edge;
    gboolean is_arrowhead;
} Line;

static void add_edge(Obstacles *obstacles, guint id)
{
    const Geometry *geometry = obstacles->geometry;
    const Edge *edge = graph_edge(geometry->graph, id);
    Curve curve = edge_curve(geometry, id);
    guint pieces = curve.straight ? 1 : CURVE_PIECES;

    for (guint i = 0; i < pieces; i++) {
        Line line = {
            {curve_point(&curve, (double)i / pieces), curve_point(&curve, (i + 1.0) / pieces)},
            id,
            FALSE};
        g_array_append_val(obstacles->lines, line);
    }
    if (edge->directed) {
        Rect target = node_area(geometry, edge->to);
        double base = curve_rim(&curve, rect_grown(target, 5 + geometry->radius * 0.5), TRUE);
        Line head = {
            {curve_point(&curve, base), curve_point(&curve, curve_rim(&curve, target, TRUE))},
            id,
            TRUE};
        g_array_append_val(obstacles->lines, head);
    }
}

Obstacles obstacles_new(const Geometry *geometry)
{
    Obstacles obstacles = {geometry, g_array_new(FALSE, FALSE, sizeof(Solid)),
                           g_array_new(FALSE, FALSE, sizeof(Line))};
    for (guint id = 0; graph_is_small(geometry->graph) && id < geometry->graph->edges->len; id++)
        add_edge(&obstacles, id);
    return obstacles;
}

void obstacles_add(Obstacles *obstacles, Rect area, NodeId node)
{
    Solid solid = {area, node};
    g_array_append_val(obstacles->solids, solid);
}

void obstacles_clear(Obstacles *obstacles)
{
    g_array_unref(obstacles->solids);
    g_array_unref(obstacles->lines);
}

/* Keeps only what lies in the area, so that each candidate is tested against little. */
static Obstacles obstacles_within(const Obstacles *all, Rect area)
{
    Obstacles near = {all->geometry, g_array_new(FALSE, FALSE, sizeof(Solid)),
                      g_array_new(FALSE, FALSE, sizeof(Line))};
    for (guint i = 0; i < all->solids->len; i++)
        if (rects_overlap(g_array_index(all->solids, Solid, i).area, area))
            g_array_append_val(near.solids, g_array_index(all->solids, Solid, i));
    for (guint i = 0; i < all->lines->len; i++)
        if (segment_meets(g_array_index(all->lines, Line, i).segment, area))
            g_array_append_val(near.lines, g_array_index(all->lines, Line, i));
    return near;
}

static Point nearest_point(Rect area, Point point)
{
    return (Point){CLAMP(point.x, area.x, area.x + area.width),
                   CLAMP(point.y, area.y, area.y + area.height)};
}

/* The shortest line from a pill to a label whose corners have the radius `corner`. */
static Segment gap_between(Rect pill, Rect label, double corner)
{
    Point to = nearest_point(rect_grown(label, -corner), rect_centre(pill));
    Point from = nearest_point(rect_grown(pill, -pill.height / 2), to);
    double length = fmax(1e-6, hypot(to.x - from.x, to.y - from.y));
    Point way = {(to.x - from.x) / length, (to.y - from.y) / length};
    double inner = fmin(pill.height / 2, length), outer = fmax(inner, length - corner);
    return (Segment){{from.x + way.x * inner, from.y + way.y * inner},
                     {from.x + way.x * outer, from.y + way.y * outer}};
}

static double length_of(Segment segment)
{
    return hypot(segment.to.x - segment.from.x, segment.to.y - segment.from.y);
}

/* A leader must not pass under another node, or run along an edge. */
static gboolean is_leader_visible(const Obstacles *obstacles, Segment leader, NodeId node)
{
    Point middle = {(leader.from.x + leader.to.x) / 2, (leader.from.y + leader.to.y) / 2};
    for (guint i = 0; i < obstacles->solids->len; i++) {
        const Solid *solid = &g_array_index(obstacles->solids, Solid, i);
        if ((node == NO_NODE || solid->node != node) &&
            segment_meets(leader, rect_grown(solid->area, -2)))
            return FALSE;
    }
    for (guint i = 0; i < obstacles->lines->len; i++) {
        Segment line = g_array_index(obstacles->lines, Line, i).segment;
        if (distance_to_segment(line.from, line.to, middle) < LEADER_CLEARANCE)
            return FALSE;
    }
    return TRUE;
}

static gboolean is_nearest_to_node(const Obstacles *obstacles, const Candidate *candidate,
                                   double corner, NodeId node)
{
    double least = length_of(candidate->leader) + NEARER_BY;
    for (guint i = 0; i < obstacles->solids->len; i++) {
        const Solid *solid = &g_array_index(obstacles->solids, Solid, i);
        if (solid->node != node && solid->node != NO_NODE &&
            rects_overlap(solid->area, rect_grown(candidate->area, least)) &&
            length_of(gap_between(solid->area, candidate->area, corner)) < least)
            return FALSE;
    }
    return TRUE;
}

/* `offset` is how far the label's centre is from its own edge. */
static gboolean is_nearest_to_edge(const Obstacles *obstacles, Point centre, double offset,
                                   guint edge)
{
    for (guint i = 0; i < obstacles->lines->len; i++) {
        const Line *line = &g_array_index(obstacles->lines, Line, i);
        if (line->edge != edge &&
            distance_to_segment(line->segment.from, line->segment.to, centre) < offset + NEARER_BY)
            return FALSE;
    }
    return TRUE;
}

/* Appends the candidate unless it covers a node. It labels `node`, or else `edge`. */
static void offer(const Obstacles *obstacles, Candidate candidate, NodeId node, guint edge,
                  GArray *candidates)
{
    Rect area = candidate.area, bounds = rect_grown(obstacles->geometry->bounds, -2);
    Rect around = rect_grown(area, obstacles->geometry->label_size * (node != NO_NODE ? 0.6 : 0.2));

    if (!rect_contains(bounds, (Point){area.x, area.y}) ||
        !rect_contains(bounds, (Point){area.x + area.width, area.y + area.height}))
        return;
    for (guint i = 0; i < obstacles->solids->len; i++) {
        const Solid *solid = &g_array_index(obstacles->solids, Solid, i);
        if (node != NO_NODE && solid->node == node)
            continue;
        if (rects_overlap(solid->area, area))
            return;
        if (solid->node != NO_NODE && rects_overlap(solid->area, around))
            candidate.penalty += TOUCHES_OTHER_NODE;
    }
    for (guint i = 0; i < obstacles->lines->len; i++) {
        const Line *line = &g_array_index(obstacles->lines, Line, i);
        if (line->is_arrowhead && segment_meets(line->segment, rect_grown(area, 3)))
            candidate.penalty += COVERS_ARROWHEAD;
        else if (line->edge != edge && segment_meets(line->segment, area))
            candidate.penalty += COVERS_EDGE;
    }
    g_array_append_val(candidates, candidate);
}

/* The centre of a label that keeps its gap from a pill moves round a rounded rectangle. */
void list_places_at_node(const Obstacles *obstacles, NodeId node, Rect outline, LabelShape shape,
                         GArray *candidates)
{
    const Geometry *geometry = obstacles->geometry;
    guint distances = graph_is_small(geometry->graph) ? DISTANCES : 1;
    double stride = geometry->label_size * 0.9;
    Point flat = {(outline.width - outline.height + shape.size.x) / 2 - shape.corner,
                  shape.size.y / 2 - shape.corner};
    g_auto(Obstacles) near = obstacles_within(
        obstacles, rect_grown(outline, MAX(shape.size.x, shape.size.y) + (distances + 1) * stride));

    for (guint far = 0; far < distances; far++) {
        double radius = outline.height / 2 + shape.corner + shape.gap + far * stride;
        for (guint turn = 0; turn < DIRECTIONS; turn++) {
            Point way = {cos(2 * G_PI * turn / DIRECTIONS), sin(2 * G_PI * turn / DIRECTIONS)};
            /* Above and below the node, a label can also slide along the flat side. */
            int slides = fabs(way.x) < 0.1 ? 3 : 0;
            for (int slide = -slides; slide <= slides; slide++) {
                Point offset = {way.x * radius + (slides > 0 ? flat.x * slide / slides
                                                             : copysign(flat.x, way.x)),
                                way.y * radius + (fabs(way.y) < 0.1 ? 0 : copysign(flat.y, way.y))};
                double likeness =
                    way.y * shape.side.y + offset.x / (flat.x + radius) * shape.side.x;
                Candidate candidate = {
                    rect_centred(point_moved(rect_centre(outline), offset), shape.size.x,
                                 shape.size.y),
                    shape.stray * fabs(1 - likeness) / 2 + far * DETACHED +
                        (shape.side.x == 0 ? 2 * fabs(offset.x) / (flat.x + radius) : 0),
                    .is_far = far > 0};
                candidate.leader = gap_between(outline, candidate.area, shape.corner);
                if (candidate.is_far ? is_leader_visible(&near, candidate.leader, node)
                                     : is_nearest_to_node(&near, &candidate, shape.corner, node))
                    offer(&near, candidate, node, G_MAXUINT, candidates);
            }
        }
    }
}

void list_places_on_edge(const Obstacles *obstacles, guint edge, Point size, GArray *candidates)
{
    const Geometry *geometry = obstacles->geometry;
    const Edge *ends = graph_edge(geometry->graph, edge);
    Curve curve = edge_curve(geometry, edge);
    double first = curve_rim(&curve, node_area(geometry, ends->from), FALSE);
    double last = curve_rim(&curve, node_area(geometry, ends->to), TRUE);
    int shifts = graph_is_small(geometry->graph) ? SHIFTS : 1;
    double middle = (first + last) / 2, step = (last - first) / (2 * shifts + 2);

    /* In a large graph a cost stays near the middle, so that it has few rivals. */
    if (!graph_is_small(geometry->graph))
        step = fmin(step, size.x / (1 + hypot(curve.points[3].x - curve.points[0].x,
                                              curve.points[3].y - curve.points[0].y)));
    Rect reach = rect_centred(curve_point(&curve, middle), 0, 0);
    for (int shift = -shifts; shift <= shifts; shift++)
        reach = rect_around(reach, rect_centred(curve_point(&curve, middle + shift * step), 0, 0));
    g_auto(Obstacles) near =
        obstacles_within(obstacles, rect_grown(reach, size.x + size.y + geometry->radius));

    for (int shift = -shifts; shift <= shifts; shift++) {
        double along = middle + shift * step;
        Point at = curve_point(&curve, along), next = curve_point(&curve, along + 0.01);
        double length = MAX(1e-6, hypot(next.x - at.x, next.y - at.y));
        Point normal = {(at.y - next.y) / length, (next.x - at.x) / length};
        double aside = fabs(normal.x) * (size.x - size.y) / 2 + size.y / 2 + 2;

        /* The outer places clear the nodes at the ends of an edge that is too short. */
        for (int side = -2; side <= 2; side++) {
            gboolean is_far = abs(side) == 2;
            double offset = side == 0 ? 0 : copysign(aside + (is_far ? geometry->radius : 0), side);
            Point centre = {at.x + offset * normal.x, at.y + offset * normal.y};
            Rect area = rect_centred(centre, size.x, size.y);
            Candidate candidate = {
                area,
                AT_END_OF_EDGE * fabs((double)shift / shifts) + (is_far ? DETACHED + BESIDE_EDGE
                                                                 : side != 0 ? BESIDE_EDGE
                                                                             : 0),
                along, is_far, gap_between(rect_centred(at, 0, 0), area, size.y / 2)};
            if (is_far ? is_leader_visible(&near, candidate.leader, NO_NODE)
                       : is_nearest_to_edge(&near, centre, fabs(offset), edge))
                offer(&near, candidate, NO_NODE, edge, candidates);
        }
    }
}
