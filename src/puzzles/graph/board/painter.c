#include "puzzles/graph/board/board.h"

#include "board/line-batch.h"
#include "board/motion.h"
#include "board/pieces.h"
#include "puzzles/graph/board/label-painter.h"
#include "puzzles/graph/board/label-text.h"
#include "puzzles/graph/board/marks.h"
#include "puzzles/graph/board/names.h"

#include <math.h>

#define TRAVEL_SHARE 0.8 /* See move_progress(). */
#define MOST_SHRINKING 0.75
#define MOST_NODES_DRAWN_FINELY 80
#define ARROWHEAD_WIDTH 0.9 /* In lengths. */
#define BATCHED_CURVE_SEGMENTS 8
#define STAMP_MARGIN 4 /* It has room for the outline and the shadow. */
#define MARKS (MARK_SOLUTION + 1)

typedef struct {
    cairo_t *cr;
    const Scene *scene;
    const Palette *palette;
    Geometry geometry;
    const Graph *graph;
    PangoLayout *names;
    LabelPainter labels;

    NodeId start;
    NodeId here;        /* NO_NODE while a move is under way. */
    const Move *moving; /* The move under way, or NULL. */
    guint8 *walked;     /* Whether each item is on the path. */
    Colour path;        /* The colour of that path. */
    double line;        /* The width of a plain line. */
} Painter;

static Rect area_of(const Painter *painter, NodeId node)
{
    return labels_node_area(painter->labels.places, &painter->geometry, node);
}

static void trace_curve(const Painter *painter, const Curve *curve, double from, double to)
{
    guint segments = curve->straight ? 1 : 28;
    for (guint i = 0; i <= segments; i++) {
        Point point = curve_point(curve, from + (to - from) * i / segments);
        cairo_line_to(painter->cr, point.x, point.y);
    }
}

/* Returns how far along the curve the line should end, inside the head. */
static double draw_arrowhead(const Painter *painter, const Curve *curve, NodeId target, double size,
                             Colour colour)
{
    Rect node = area_of(painter, target);
    Point tip = curve_point(curve, curve_rim(curve, rect_grown(node, 1), TRUE));
    Point base = curve_point(curve, curve_rim(curve, rect_grown(node, size), TRUE));
    double length = MAX(0.01, hypot(tip.x - base.x, tip.y - base.y));
    Point way = {(tip.x - base.x) / length * size, (tip.y - base.y) / length * size};

    cairo_move_to(painter->cr, tip.x, tip.y);
    cairo_line_to(painter->cr, tip.x - way.x - way.y * ARROWHEAD_WIDTH / 2,
                  tip.y - way.y + way.x * ARROWHEAD_WIDTH / 2);
    cairo_line_to(painter->cr, tip.x - way.x + way.y * ARROWHEAD_WIDTH / 2,
                  tip.y - way.y - way.x * ARROWHEAD_WIDTH / 2);
    fill_path(painter->cr, colour);
    return curve_rim(curve, rect_grown(node, size * 0.7), TRUE);
}

static gboolean is_lit(const Painter *painter, ItemId item)
{
    const Move *hint = painter->scene->hint;
    return painter->scene->input_state.selected == item ||
           (hint != NULL && item == (ItemId)(painter->graph->nodes->len + move_edge(*hint)));
}

/* Whether this is the edge that Set Up names as making h inconsistent. */
static gboolean is_at_fault(const Painter *painter, guint id)
{
    return shows_inconsistency(painter->scene) &&
           move_edge(painter->geometry.rules->first_inconsistency) == id;
}

/* The colour in which an edge and its cost stand out, or 0 for a plain edge. */
static Colour edge_emphasis(const Painter *painter, guint id)
{
    ItemId item = (ItemId)(painter->graph->nodes->len + id);
    if (painter->walked[item] || is_lit(painter, item))
        return painter->path;
    return is_at_fault(painter, id) ? painter->palette->danger : 0;
}

static Colour plain_edge_colour(const Palette *palette)
{
    return colour_mix(palette->dim_text, palette->paper, palette->high_contrast ? 0 : 0.3);
}

static double arrowhead_size(const Painter *painter, double line_width)
{
    return 2 + painter->geometry.radius * 0.35 + line_width * 1.4;
}

static gboolean is_in_view(const Painter *painter, const Curve *curve)
{
    return geometry_is_in_view(
        &painter->geometry,
        rect_around(rect_centred(curve->points[0], 0, 0), rect_centred(curve->points[3], 0, 0)));
}

static void draw_edge(const Painter *painter, guint id)
{
    const Edge *edge = graph_edge(painter->graph, id);
    const Palette *palette = painter->palette;
    ItemId item = (ItemId)(painter->graph->nodes->len + id);
    Curve curve = edge_curve(&painter->geometry, id);
    Colour emphasis = edge_emphasis(painter, id);
    gboolean hovered = painter->scene->input_state.hovered == item;
    Colour colour = emphasis != 0 ? emphasis : hovered ? painter->path : plain_edge_colour(palette);
    double width = emphasis != 0 ? painter->line * 1.6 + 1.5 : painter->line, end = 1;

    if (!is_in_view(painter, &curve))
        return;
    if (edge->directed)
        end = draw_arrowhead(painter, &curve, edge->to, arrowhead_size(painter, width), colour);
    /* A hint is dashed, to tell it from the way already walked. */
    gboolean dashed = is_lit(painter, item) && !painter->scene->editing;
    trace_curve(painter, &curve, 0, end);
    stroke_path_dashed(painter->cr, width, dashed ? 2 * width : 0, 1.2 * width, colour);
}

/* Returns how far along the curve the line should end, inside the head. */
static double batch_arrowhead(const Painter *painter, const Curve *curve, NodeId target,
                              GArray *lines)
{
    const double step = 0.02;
    double size = arrowhead_size(painter, painter->line);
    double rim = curve_rim(curve, rect_grown(area_of(painter, target), 1), TRUE);
    Point tip = curve_point(curve, rim), behind = curve_point(curve, rim - step);
    double steps = size / MAX(0.01, hypot(tip.x - behind.x, tip.y - behind.y));
    BatchLine head = {point_between(tip, behind, steps), tip, size * ARROWHEAD_WIDTH, 0};

    g_array_append_val(lines, head);
    return MAX(0, rim - 0.7 * steps * step);
}

static void batch_edge(const Painter *painter, guint id, GArray *lines)
{
    const Edge *edge = graph_edge(painter->graph, id);
    Curve curve = edge_curve(&painter->geometry, id);
    guint segments = curve.straight ? 1 : BATCHED_CURVE_SEGMENTS;
    BatchLine line = {
        .to = curve.points[0], .from_width = painter->line, .to_width = painter->line};

    if (!is_in_view(painter, &curve))
        return;
    double end = edge->directed ? batch_arrowhead(painter, &curve, edge->to, lines) : 1;
    for (guint i = 1; i <= segments; i++) {
        line.from = line.to;
        line.to = curve_point(&curve, end * i / segments);
        g_array_append_val(lines, line);
    }
}

static void draw_cost(const Painter *painter, guint id)
{
    ItemId item = (ItemId)(painter->graph->nodes->len + id);
    Rect area = label_painter_draw_cost(&painter->labels, id, edge_emphasis(painter, id));
    draw_item_rings(painter->cr, painter->scene, item,
                    (Ring){area, area.height / 2, 2, .thickness = 2}, RING_FOCUS);
}

static void draw_labels(const Painter *painter, NodeId node)
{
    label_painter_draw_node(&painter->labels, node, node == painter->here);
}

static gboolean is_filled(const Painter *painter, NodeId node)
{
    const Scene *scene = painter->scene;
    if (scene->editing && scene->trail_length == 0)
        return scene->input_state.selected == node || scene->input_state.dragged == node;
    return painter->here == node && scene->search_marks == NULL;
}

static void draw_name(const Painter *painter, NodeId node, Rect area, Colour ink)
{
    if (!labels_show_name(painter->labels.places, node))
        return;
    const char *name = graph_name(painter->graph, node);
    double size = painter->geometry.name_size;
    double room = area.width - painter->geometry.radius * 0.2;

    /* The node's width is a guess, so a name shrinks before it is cut short. */
    lettering_resize(painter->names, size);
    name_draw(painter->cr, painter->names, name, rect_centre(area), room, size * MOST_SHRINKING,
              ink);
}

static Colour hue_of(const Painter *painter, NodeId node)
{
    const Palette *palette = painter->palette;
    if (is_filled(painter, node) || painter->walked[node] || node == painter->start)
        return palette->accent;
    return graph_is_goal(painter->graph, node) ? palette->success : palette->dim_text;
}

/* Draws a node as a counter with a shadow, like the pieces of the other boards. */
static void draw_plain_face(const Painter *painter, NodeId node, Rect area)
{
    const Palette *palette = painter->palette;
    gboolean filled = is_filled(painter, node);
    double radius = area.height / 2;
    Colour hue = hue_of(painter, node);
    double tint = (hue != palette->dim_text ? 0.2 : 0.06) +
                  (painter->scene->input_state.hovered == node ? 0.12 : 0);

    if (geometry_shows_names(&painter->geometry) && !graph_is_goal(painter->graph, node))
        fill_rounded(painter->cr,
                     rect_moved(rect_grown(area, 1), 0, painter->geometry.radius * 0.09),
                     radius + 1, palette->shadow);
    fill_rounded(painter->cr, area, radius, filled ? hue : colour_mix(palette->piece, hue, tint));
    stroke_rounded(painter->cr, area, radius, painter->line * 0.8, hue);
    draw_name(painter, node, area, filled ? palette->on_accent : palette->text);
}

static void draw_marked_face(const Painter *painter, NodeId node, Rect area)
{
    Frame frame = node_frame(&painter->geometry, area);
    Mark mark = search_marks_of_state(painter->scene->search_marks, &node).mark;
    draw_mark_under(painter->cr, painter->palette, frame, mark);
    draw_name(painter, node, area, painter->palette->text);
    draw_mark_over(painter->cr, painter->palette, frame, mark);
}

static void draw_node(const Painter *painter, NodeId node)
{
    const Geometry *geometry = &painter->geometry;
    Rect area = area_of(painter, node);
    /* The focus ring is square, since a round one would look like the sign of a goal. */
    Ring focus = {area, geometry->radius * 0.2, MAX(5, geometry->radius * 0.32), .thickness = 2};
    gboolean searching = painter->scene->search_marks != NULL;

    if (!geometry_is_in_view(&painter->geometry, area))
        return;
    if (searching && !is_filled(painter, node))
        draw_marked_face(painter, node, area);
    else
        draw_plain_face(painter, node, area);
    draw_signs(painter->cr, geometry, area,
               (Signs){.start = node == painter->start,
                       .goal = graph_is_goal(painter->graph, node),
                       .current = searching && node == painter->here,
                       .side = node == painter->start ? start_side(geometry, node) : (Point){0}});
    draw_item_rings(painter->cr, painter->scene, node, focus, RING_FOCUS);
}

static gboolean touches(const Painter *painter, guint edge, NodeId node)
{
    return graph_edge(painter->graph, edge)->from == node ||
           graph_edge(painter->graph, edge)->to == node;
}

/* Draws the edge that a drop or a click would now make. */
static void draw_pending_edge(const Painter *painter, NodeId from)
{
    NodeId to = item_node(painter->scene, painter->scene->input_state.hovered);
    if (from == NO_NODE || to == NO_NODE || (to == from && !painter->scene->input_state.armed))
        return;
    Curve curve = curve_between(&painter->geometry, from, to, 0);
    Ring ring = {area_of(painter, to), area_of(painter, to).height / 2, 2, .thickness = 3};
    trace_curve(painter, &curve, curve_rim(&curve, area_of(painter, from), FALSE),
                curve_rim(&curve, ring.area, TRUE));
    stroke_path_dashed(painter->cr, 3, 7, 5, painter->palette->accent);
    draw_ring(painter->cr, painter->palette, ring, RING_TARGET);
}

/* These nodes are drawn last, so that they show in a crowd. */
static gboolean is_on_top(const Painter *painter, NodeId node)
{
    return painter->walked[node] || node == painter->start || graph_is_goal(painter->graph, node) ||
           node == painter->here || node == painter->scene->input_state.selected;
}

static gboolean draws_in_bulk(const Painter *painter)
{
    return graph_is_large(painter->graph) && draws_on_image(painter->cr);
}

static gboolean edge_stands_out(const Painter *painter, guint id)
{
    return edge_emphasis(painter, id) != 0 ||
           painter->scene->input_state.hovered == (ItemId)(painter->graph->nodes->len + id);
}

/* The batch includes the edges that stand out, so that it is the same at every step. */
static void draw_edges(const Painter *painter, NodeId dragged)
{
    guint nodes = painter->graph->nodes->len, edges = painter->graph->edges->len;
    gboolean in_bulk = draws_in_bulk(painter);

    if (in_bulk) {
        g_autoptr(GArray) lines = g_array_sized_new(FALSE, FALSE, sizeof(BatchLine), edges);
        for (guint edge = 0; edge < edges; edge++)
            if (!touches(painter, edge, dragged))
                batch_edge(painter, edge, lines);
        draw_line_batch(painter->cr, lines, plain_edge_colour(painter->palette));
    }
    for (guint strong = FALSE; strong <= TRUE; strong++)
        for (guint edge = 0; edge < edges; edge++)
            if (painter->walked[nodes + edge] == strong && !touches(painter, edge, dragged) &&
                (!in_bulk || edge_stands_out(painter, edge)))
                draw_edge(painter, edge);
}

/* Draws the node about the middle of a small image, at the scale of the painter's own. */
static cairo_surface_t *stamp_of(const Painter *painter, NodeId node)
{
    cairo_matrix_t matrix;
    cairo_get_matrix(painter->cr, &matrix);
    double reach = ceil((painter->geometry.radius * 1.1 + STAMP_MARGIN) * matrix.xx);
    cairo_surface_t *stamp =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 2 * (int)reach, 2 * (int)reach);
    Point centre = node_centre(&painter->geometry, node);
    Painter on_stamp = *painter;

    cairo_surface_set_device_offset(stamp, reach, reach);
    on_stamp.cr = cairo_create(stamp);
    cairo_scale(on_stamp.cr, matrix.xx, matrix.yy);
    cairo_translate(on_stamp.cr, -centre.x, -centre.y);
    draw_node(&on_stamp, node);
    cairo_destroy(on_stamp.cr);
    return stamp;
}

/* Nodes that have no name and the same mark look alike, so one is drawn and the rest copy it. */
static void stamp_node(const Painter *painter, NodeId node, cairo_surface_t *stamps[MARKS])
{
    Mark mark = search_marks_of_state(painter->scene->search_marks, &node).mark;
    Point centre = node_centre(&painter->geometry, node);

    if (!geometry_is_in_view(&painter->geometry, area_of(painter, node)))
        return;
    if (stamps[mark] == NULL)
        stamps[mark] = stamp_of(painter, node);
    cairo_user_to_device(painter->cr, &centre.x, &centre.y);
    cairo_save(painter->cr);
    cairo_identity_matrix(painter->cr);
    cairo_set_source_surface(painter->cr, stamps[mark], round(centre.x), round(centre.y));
    cairo_paint(painter->cr);
    cairo_restore(painter->cr);
}

static void draw_nodes(const Painter *painter, NodeId dragged)
{
    const InputState *input_state = &painter->scene->input_state;
    cairo_surface_t *stamps[MARKS] = {0};
    guint nodes = painter->graph->nodes->len;

    for (guint id = 0; id < nodes; id++) {
        NodeId node = (NodeId)id;
        if (node == dragged || is_on_top(painter, node))
            continue;
        if (draws_in_bulk(painter) && !labels_show_name(painter->labels.places, node) &&
            node != input_state->hovered && node != input_state->focused)
            stamp_node(painter, node, stamps);
        else
            draw_node(painter, node);
    }
    for (guint node = 0; node < nodes; node++)
        if (node != dragged && is_on_top(painter, (NodeId)node))
            draw_node(painter, (NodeId)node);
    for (Mark mark = 0; mark < MARKS; mark++)
        cairo_surface_destroy(stamps[mark]);
}

/* Draws all but a dragged node and its edges. */
static void draw_still(const Painter *painter, NodeId dragged)
{
    const InputState *input_state = &painter->scene->input_state;
    guint nodes = painter->graph->nodes->len;

    draw_edges(painter, dragged);
    for (guint node = 0; node < nodes; node++)
        if (node != dragged)
            label_painter_draw_leaders(&painter->labels, (NodeId)node);
    draw_nodes(painter, dragged);
    for (guint edge = 0; edge < painter->graph->edges->len; edge++)
        if (!touches(painter, edge, dragged))
            draw_cost(painter, edge);
    for (guint node = 0; node < nodes; node++)
        if (node != dragged)
            draw_labels(painter, (NodeId)node);
    if (input_state->armed)
        draw_pending_edge(painter, item_node(painter->scene, input_state->selected));
}

/* Over another node the dragged one stays in its place, since a drop there would add an edge. */
static void draw_dragged(Painter *painter, NodeId node)
{
    const Scene *scene = painter->scene;
    Geometry *geometry = &painter->geometry;
    NodeId over = item_node(scene, scene->input_state.hovered);
    Point held = point_moved(node_centre(geometry, node), scene->input_state.drag);

    if (scene_is_dragging(scene) && (over == NO_NODE || over == node)) {
        geometry->held_at = geometry_point(geometry, geometry_place(geometry, held));
        geometry->held = node;
    }
    for (Move move = 0; move < 2 * painter->graph->edges->len; move++) {
        if (move_source(painter->graph, move) == node) {
            draw_edge(painter, move_edge(move));
            draw_cost(painter, move_edge(move));
            draw_node(painter, move_target(painter->graph, move));
            draw_labels(painter, move_target(painter->graph, move));
        }
    }
    label_painter_draw_leaders(&painter->labels, node);
    draw_node(painter, node);
    draw_labels(painter, node);
    if (scene_is_dragging(scene))
        draw_pending_edge(painter, node);
}

static void draw_travel(Painter *painter, Move move)
{
    const Scene *scene = painter->scene;
    Curve curve = edge_curve(&painter->geometry, move_edge(move));
    double amount = ease(move_progress(scene, TRAVEL_SHARE));
    double from = move_is_backward(move), along = fabs(from - amount);
    double radius = MAX(4, painter->geometry.radius * 0.36);

    if (amount == 1) {
        painter->here = move_target(painter->graph, move);
        painter->walked[painter->graph->nodes->len + move_edge(move)] = TRUE;
        draw_edge(painter, move_edge(move));
    } else {
        trace_curve(painter, &curve, from, along);
        stroke_path(painter->cr, painter->line * 1.6 + 1.5, painter->palette->accent);
    }
    draw_cost(painter, move_edge(move));
    fill_circle(painter->cr, curve_point(&curve, along), radius, painter->palette->accent);
    draw_node(painter, move_source(painter->graph, move));
    draw_node(painter, move_target(painter->graph, move));
    draw_labels(painter, move_source(painter->graph, move));
    draw_labels(painter, move_target(painter->graph, move));
}

static void walk(Painter *painter, guint moves)
{
    painter->walked[painter->start] = TRUE;
    for (guint step = 0; step < moves; step++) {
        Move move = painter->scene->trail[step];
        painter->walked[move_target(painter->graph, move)] = TRUE;
        painter->walked[painter->graph->nodes->len + move_edge(move)] = TRUE;
    }
}

static void follow_trail(Painter *painter)
{
    const Scene *scene = painter->scene;
    guint done = scene->trail_length;

    painter->start = painter->here = graph_current(scene->to);
    if (done == 0)
        return;
    painter->start = move_source(painter->graph, scene->trail[0]);
    if (scene_shows_last_move(scene)) {
        painter->moving = &scene->trail[--done];
        painter->here = NO_NODE;
    }
    walk(painter, done);
}

/* A search's current node jumps about the graph, so no token travels. */
static void follow_search(Painter *painter)
{
    const Scene *scene = painter->scene;

    painter->start = search_start_node(scene);
    painter->here = graph_current(scene->to);
    painter->path = search_path_colour(scene);
    /* Before the first step the trail is the user's own, which is not part of the search. */
    if (scene->trail_length == 0 || move_source(painter->graph, scene->trail[0]) != painter->start)
        return;
    walk(painter, scene->trail_length);
    /* A slide's tree leaves out a dropped child, so there the halo stays on the parent. */
    if (scene->least_text_size > 0 &&
        search_marks_drop_state(scene->search_marks, scene->to->state))
        painter->here = move_source(painter->graph, scene->trail[scene->trail_length - 1]);
}

/* An exercise shows the bare graph, in greys that any printer keeps apart. */
static Scene neutral_scene(const Scene *scene, Palette *palette)
{
    Scene neutral = *scene;
    *palette = *scene->palette;
    palette->accent = palette->success = palette->dim_text;
    palette->shadow = 0;
    neutral.palette = palette;
    neutral.search_marks = NULL;
    neutral.hint = NULL;
    neutral.trail_length = 0;
    neutral.editing = TRUE;
    return neutral;
}

static void draw_layer(cairo_t *cr, const Scene *scene, Layer layer)
{
    const Graph *graph = graph_rules(scene->to)->graph;
    g_autoptr(GArray) walked =
        g_array_set_size(g_array_new(FALSE, TRUE, 1), graph->nodes->len + graph->edges->len);
    NodeId dragged = item_node(scene, scene->input_state.dragged);
    Painter painter = {cr,
                       scene,
                       scene->palette,
                       .graph = graph,
                       .walked = (guint8 *)walked->data,
                       .path = scene->palette->accent};

    if (scene->search_marks != NULL)
        follow_search(&painter);
    else
        follow_trail(&painter);
    if (layer == LAYER_MOVING && dragged == NO_NODE && painter.moving == NULL)
        return;

    g_autoptr(Labels) labels = labels_place(scene, painter.start, &painter.geometry);
    const Geometry *geometry = &painter.geometry;
    g_autoptr(PangoLayout) names =
        lettering_new(cr, scene->font_family, geometry->name_size, PANGO_WEIGHT_BOLD);
    g_autoptr(PangoLayout) costs =
        lettering_new(cr, scene->font_family, geometry->label_size, PANGO_WEIGHT_SEMIBOLD);
    g_autoptr(PangoLayout) figures =
        lettering_new(cr, scene->font_family, geometry->label_size, PANGO_WEIGHT_NORMAL);
    painter.labels = (LabelPainter){cr, scene, geometry, labels, costs, figures};
    painter.names = names;
    painter.line = CLAMP(geometry->radius / 11, scene->least_text_size > 0 ? 1.5 : 0.6, 3);

    if (layer == LAYER_STILL) {
        draw_key(cr, geometry);
        draw_paper(cr, scene->palette, geometry->sheet);
    }
    save_and_clip(cr, geometry->sheet);
    /* Every step of a search redraws the whole graph, and coarser antialiasing halves that work. */
    if (scene->search_marks != NULL && graph->nodes->len > MOST_NODES_DRAWN_FINELY) {
        cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
        cairo_set_tolerance(cr, 0.35);
    }
    if (layer == LAYER_STILL)
        draw_still(&painter, dragged);
    else if (dragged != NO_NODE)
        draw_dragged(&painter, dragged);
    else
        draw_travel(&painter, *painter.moving);
    cairo_restore(cr);
}

void graph_draw(cairo_t *cr, const Scene *scene, Layer layer)
{
    Palette greys;
    Scene shown = scene->is_neutral ? neutral_scene(scene, &greys) : *scene;
    draw_layer(cr, &shown, layer);
}
