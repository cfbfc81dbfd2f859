#include "views/state-graph/painter.h"

#include "views/card.h"

#include <glib/gi18n.h>
#include <math.h>

/* These are in pixels. */
#define OVERHANG 40 /* How far anything is drawn outside a card or an edge. */
#define LEAST_TYPE_SIZE 8
#define LEAST_TAG_SIZE 11

#define MOST_SMOOTH_EDGES 1200 /* More would be too slow to pan with antialiasing. */

/* The kinds of edge, in the order they are painted. */
typedef enum {
    EDGE_BEYOND,
    EDGE_BACKWARD,
    EDGE_PLAIN,
    EDGE_SHORTEST,
    EDGE_PLAYED,
    EDGE_KINDS
} EdgeKind;

typedef struct {
    cairo_t *cr;
    const ViewContext *context;
    const StateGraphLayout *layout;
    const StateGraphMarks *marks;
    Rect window;
    double weight;
} Painter;

static Colour alternative_colour(const Palette *palette)
{
    return colour_mix(palette->paper, palette->accent, 0.7);
}

void state_graph_draw_alternative(cairo_t *cr, const Palette *palette, Frame frame)
{
    stroke_rounded(cr, frame.area, frame.radius, 1.6 * frame.weight, alternative_colour(palette));
}

void state_graph_draw_dimming(cairo_t *cr, const Palette *palette, Frame frame)
{
    fill_rounded(cr, rect_grown(frame.area, frame.weight), frame.radius + frame.weight,
                 (palette->paper & ~0xffU) | 0x88);
}

static gboolean shows_solutions(const StateGraphMarks *marks)
{
    return marks->trail != NULL && !marks->shows_search;
}

StateMark state_graph_mark_of(const StateGraph *graph, const StateGraphMarks *marks, guint state)
{
    if (marks->shows_search)
        return search_marks_of_state(marks->search_marks, state_table_at(graph->table, state));
    return (StateMark){.mark = shows_solutions(marks) && marks->trail->states[state] ? MARK_SOLUTION
                                                                                     : MARK_NONE};
}

gboolean state_graph_edge_is_played(const StateGraph *graph, const StateGraphMarks *marks,
                                    guint edge)
{
    return marks->trail != NULL && marks->trail->edges[edge] &&
           state_graph_mark_of(graph, marks, state_graph_edge(graph, edge)->from).mark ==
               MARK_SOLUTION &&
           state_graph_mark_of(graph, marks, state_graph_edge(graph, edge)->to).mark ==
               MARK_SOLUTION;
}

static void write_centred(const Painter *painter, const char *text, Rect area, TextStyle style)
{
    style.alignment = PANGO_ALIGN_CENTER;
    view_write(painter->cr, painter->context, text, area, style);
}

/* Layers */

static void draw_stripe(const Painter *painter, guint depth)
{
    const ViewContext *context = painter->context;
    const Stripe *stripe = &g_array_index(painter->layout->stripes, Stripe, depth);
    Rect area = view_rect(context, stripe->area);
    double size = MAX(STATE_GRAPH_LABEL_SIZE * context->scale, LEAST_TYPE_SIZE + 1);
    char number[12];

    /* A plain rectangle on whole pixels is by far the quickest to fill. */
    view_fill(painter->cr,
              (Rect){round(area.x), round(area.y), round(area.width), round(area.height)},
              colour_mix(context->palette->paper, context->palette->line, 0.13));
    if (MIN(area.width, area.height) < size)
        return;

    /* A number that is enlarged to stay legible moves out past the stripe's end. */
    Point centre = view_point(context, stripe->number);
    double excess = size - STATE_GRAPH_LABEL_SIZE * context->scale;
    *(stripe->flow.x != 0 ? &centre.y : &centre.x) -= excess;
    g_snprintf(number, sizeof number, "%u", depth);
    write_centred(painter, number, rect_centred(centre, 2.4 * size, 1.5 * size),
                  (TextStyle){.size = size, .colour = context->palette->dim_text});
}

/* Edges */

static EdgeKind kind_of(const Painter *painter, guint index)
{
    const StateGraph *graph = painter->layout->graph;
    const StateGraphEdge *edge = state_graph_edge(graph, index);

    if (state_graph_edge_is_played(graph, painter->marks, index))
        return EDGE_PLAYED;
    if (edge->on_shortest && shows_solutions(painter->marks))
        return EDGE_SHORTEST;

    const StateGraphState *from = state_graph_state(graph, edge->from),
                          *to = state_graph_state(graph, edge->to);
    if (from->beyond_goal || to->beyond_goal)
        return EDGE_BEYOND;
    /* Backward edges cross the whole picture, and at full weight would hide the others. */
    return graph->layered && to->depth < from->depth ? EDGE_BACKWARD : EDGE_PLAIN;
}

static Colour edge_colour(const Palette *palette, EdgeKind kind)
{
    const Colour colours[EDGE_KINDS] = {colour_mix(palette->paper, palette->line, 0.5),
                                        palette->line,
                                        colour_mix(palette->line, palette->dim_text, 0.25),
                                        alternative_colour(palette), palette->accent};
    return colours[kind];
}

static void stroke_route(const Painter *painter, const Route *route, double head_length)
{
    Point points[4];
    for (guint i = 0; i < 4; i++)
        points[i] = view_point(painter->context, route->points[i]);
    if (route->straight && head_length > 0) { /* A thick line would blunt the arrow. */
        Point tip = view_point(painter->context, route->tip);
        points[3] = (Point){tip.x - route->direction.x * head_length / 2,
                            tip.y - route->direction.y * head_length / 2};
    }
    cairo_move_to(painter->cr, points[0].x, points[0].y);
    if (route->straight)
        cairo_line_to(painter->cr, points[3].x, points[3].y);
    else
        cairo_curve_to(painter->cr, points[1].x, points[1].y, points[2].x, points[2].y, points[3].x,
                       points[3].y);
    cairo_stroke(painter->cr);
}

static void fill_head(const Painter *painter, const Route *route, double length)
{
    Point tip = view_point(painter->context, route->tip), way = route->direction;
    Point back = {tip.x - way.x * length, tip.y - way.y * length};
    Point aside = {-way.y * length * 0.45, way.x * length * 0.45};
    cairo_move_to(painter->cr, tip.x, tip.y);
    cairo_line_to(painter->cr, back.x + aside.x, back.y + aside.y);
    cairo_line_to(painter->cr, back.x - aside.x, back.y - aside.y);
    cairo_fill(painter->cr);
}

/* Each edge is stroked alone, as cairo takes three times as long over one path that crosses
 * itself. */
static void draw_edges(const Painter *painter, EdgeKind kind)
{
    static const double widths[EDGE_KINDS] = {1.3, 0.6, 1.3, 2.2, 4.2};
    const StateGraphLayout *layout = painter->layout;
    double width = widths[kind] * painter->weight;
    double head_length = 7 * MIN(2, painter->context->scale) + 1.6 * width;
    gboolean on_screen = painter->context->thumbnails != NULL;

    cairo_save(painter->cr);
    set_colour(painter->cr, edge_colour(painter->context->palette, kind));
    cairo_set_line_width(painter->cr, width);
    if (on_screen && kind != EDGE_PLAYED && layout->graph->edges->len > MOST_SMOOTH_EDGES)
        cairo_set_antialias(painter->cr, CAIRO_ANTIALIAS_NONE);
    for (guint i = 0; i < layout->graph->edges->len; i++) {
        gboolean one_way = !state_graph_edge(layout->graph, i)->two_way;
        if (!rects_overlap(painter->window, layout->routes[i].bounds) ||
            kind_of(painter, i) != kind)
            continue;
        stroke_route(painter, &layout->routes[i], one_way ? head_length : 0);
        if (one_way)
            fill_head(painter, &layout->routes[i], head_length);
    }
    cairo_restore(painter->cr);
}

static void draw_label(const Painter *painter, guint edge)
{
    const Route *route = &painter->layout->routes[edge];
    const Palette *palette = painter->context->palette;
    double size = STATE_GRAPH_LABEL_SIZE * painter->context->scale;
    if (route->label == NULL || size < LEAST_TYPE_SIZE ||
        !rects_overlap(painter->window, route->label_area))
        return;

    EdgeKind kind = kind_of(painter, edge);
    Rect area = view_rect(painter->context, route->label_area);
    /* The layout's width is only a guess. */
    area = rect_centred(rect_centre(area), 1.3 * area.width + area.height, area.height);
    write_centred(painter, route->label, area,
                  (TextStyle){.size = size,
                              .colour = kind == EDGE_BEYOND  ? palette->line
                                        : kind <= EDGE_PLAIN ? palette->dim_text
                                                             : palette->text,
                              .backing = route->label_beside ? 0 : palette->paper});
}

/* States */

static void draw_state(const Painter *painter, guint state, gboolean is_current)
{
    const StateGraph *graph = painter->layout->graph;
    const StateGraphState *facts = state_graph_state(graph, state);
    StateMark status = state_graph_mark_of(graph, painter->marks, state);
    Card card = {graph->start, state_table_at(graph->table, state), status.mark, status.number,
                 is_current};
    if (!rects_overlap(painter->window, painter->layout->cards[state]))
        return;

    Frame frame = card_draw(painter->cr, painter->context, &card,
                            view_rect(painter->context, painter->layout->cards[state]));
    if (status.mark != MARK_NONE)
        return;
    if (facts->beyond_goal)
        state_graph_draw_dimming(painter->cr, painter->context->palette, frame);
    else if (facts->on_shortest && shows_solutions(painter->marks))
        state_graph_draw_alternative(painter->cr, painter->context->palette, frame);
}

static double tag_scale(double scale)
{
    return MAX(scale, (double)LEAST_TAG_SIZE / STATE_GRAPH_TAG_SIZE);
}

/* A tag keeps a legible size at any scale, so its place beside the card is worked out again. */
static Rect tag_area(const StateGraphLayout *layout, const Tag *tag, double scale)
{
    Rect card = layout->cards[tag->state];
    Point centre = rect_centre(card);
    double growth = tag_scale(scale) / scale, gap = tag->gap * CLAMP(scale, 0.4, 2) / scale;
    double width = tag->area.width * growth, height = tag->area.height * growth;

    centre.x += tag->side.x * ((card.width + width) / 2 + gap);
    centre.y += tag->side.y * ((card.height + height) / 2 + gap);
    return rect_centred(centre, width, height);
}

Rect state_graph_extent_in(const StateGraphLayout *layout, Point room)
{
    Rect extent = layout->extent;
    /* Making room for the tags lowers the scale, which enlarges them a little more. */
    for (int pass = 0; pass < 3 && room.x > 0 && room.y > 0; pass++) {
        double scale = MIN(room.x / extent.width, room.y / extent.height);
        for (guint i = 0; i < layout->tags->len; i++)
            extent =
                rect_around(extent, tag_area(layout, &g_array_index(layout->tags, Tag, i), scale));
    }
    return extent;
}

static void draw_tag(const Painter *painter, const Tag *tag)
{
    const ViewContext *context = painter->context;
    TextStyle style = {.size = STATE_GRAPH_TAG_SIZE * tag_scale(context->scale),
                       .colour = context->palette->paper,
                       .bold = TRUE,
                       .alignment = tag->side.x > 0   ? PANGO_ALIGN_LEFT
                                    : tag->side.x < 0 ? PANGO_ALIGN_RIGHT
                                                      : PANGO_ALIGN_CENTER,
                       .backing =
                           tag->is_goal ? context->palette->success : context->palette->dim_text};

    view_write(painter->cr, context, tag->is_goal ? _("Goal") : _("Start"),
               view_rect(context, tag_area(painter->layout, tag, context->scale)), style);
}

static void draw_states(const Painter *painter)
{
    const StateGraphLayout *layout = painter->layout;
    const void *current_state = painter->marks->current_node;
    guint current = current_state != NULL ? state_table_find(layout->graph->table, current_state)
                                          : NOT_IN_TABLE;

    for (guint i = 0; i < layout->graph->states->len; i++)
        if (i != current)
            draw_state(painter, i, FALSE);
    for (guint i = 0; i < layout->tags->len; i++)
        draw_tag(painter, &g_array_index(layout->tags, Tag, i));
    if (current != NOT_IN_TABLE)
        draw_state(painter, current, TRUE);
}

void state_graph_draw(cairo_t *cr, const ViewContext *context, const StateGraphLayout *layout,
                      const StateGraphMarks *marks)
{
    const StateGraph *graph = layout->graph;
    Rect window = rect_grown(view_window(context), OVERHANG / MIN(1, context->scale));
    Painter painter = {cr, context, layout, marks, window, CLAMP(context->scale, 0.5, 2)};

    for (guint depth = 0; depth < layout->stripes->len; depth++)
        if (rects_overlap(painter.window, g_array_index(layout->stripes, Stripe, depth).area))
            draw_stripe(&painter, depth);
    for (EdgeKind kind = 0; kind < EDGE_KINDS; kind++)
        draw_edges(&painter, kind);
    for (guint i = 0; i < graph->edges->len; i++)
        draw_label(&painter, i);
    draw_states(&painter);
}
