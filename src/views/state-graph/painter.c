#include "views/state-graph/painter.h"

#include "views/card.h"
#include "views/state-graph/labels.h"
#include "views/state-graph/overlays.h"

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
    EDGE_CYCLE,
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
    double natural = painter->layout->text_size * context->scale;
    double size = MAX(natural, LEAST_TYPE_SIZE + 1);
    char number[12];

    /* A plain rectangle on whole pixels is by far the quickest to fill. */
    view_fill(painter->cr,
              (Rect){round(area.x), round(area.y), round(area.width), round(area.height)},
              colour_mix(context->palette->paper, context->palette->line, 0.13));
    if (painter->layout->has_dots || MIN(area.width, area.height) < size)
        return;

    /* A number that is enlarged to stay legible moves out past the stripe's end. */
    Point centre = view_point(context, stripe->number);
    double excess = size - natural;
    *(stripe->flow.x != 0 ? &centre.y : &centre.x) -= excess;
    g_snprintf(number, sizeof number, "%u", depth);
    write_centred(painter, number, rect_centred(centre, 2.4 * size, 1.5 * size),
                  (TextStyle){.size = size, .colour = context->palette->dim_text});
}

static void draw_note(const Painter *painter, const Note *note)
{
    const Palette *palette = painter->context->palette;
    double size = painter->layout->text_size * painter->context->scale;
    Rect area = view_rect(painter->context, note->area);
    /* The view's font may be wider than the one that was measured. */
    if (size >= LEAST_TYPE_SIZE - 2)
        write_centred(
            painter, note->text, rect_centred(rect_centre(area), 1.3 * area.width, area.height),
            (TextStyle){size, note->bold ? palette->text : palette->dim_text, .bold = note->bold});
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
    if (edge->on_cycle)
        return EDGE_CYCLE;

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
                                        state_graph_alternative_colour(palette),
                                        state_graph_cycle_colour(palette),
                                        palette->accent};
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
    static const double widths[EDGE_KINDS] = {1.3, 0.6, 1.3, 2.2, 4.2, 4.2};
    const StateGraphLayout *layout = painter->layout;
    double width =
        widths[kind] * painter->weight * (layout->has_dots && kind <= EDGE_PLAIN ? 0.6 : 1);
    double head_length = (layout->has_dots ? 4 : 7) * MIN(2, painter->context->scale) + 1.6 * width;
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
    double size = painter->layout->text_size * painter->context->scale;
    if (route->label == NULL || size < LEAST_TYPE_SIZE ||
        !rects_overlap(painter->window, route->label_area))
        return;

    EdgeKind kind = kind_of(painter, edge);
    if (kind <= EDGE_PLAIN && !painter->layout->labels_all)
        return;
    Rect area = view_rect(painter->context, route->label_area);
    /* The view's font may be wider than the one that was measured. */
    area = rect_centred(rect_centre(area), 1.3 * area.width + area.height, area.height);
    write_centred(painter, route->label, area,
                  (TextStyle){.size = size,
                              .colour = kind == EDGE_BEYOND  ? palette->line
                                        : kind <= EDGE_PLAIN ? palette->dim_text
                                                             : palette->text,
                              .backing = route->label_beside && !painter->layout->has_dots
                                             ? 0
                                             : palette->paper});
}

/* States */

static Colour dot_colour(const Painter *painter, const StateGraphState *facts, Mark mark,
                         gboolean is_hollow)
{
    const Palette *palette = painter->context->palette;
    if (mark != MARK_NONE)
        return mark_colour(palette, mark);
    if (facts->is_goal)
        return palette->success;
    if (facts->on_cycle)
        return state_graph_cycle_colour(palette);
    if (facts->on_shortest && shows_solutions(painter->marks))
        return state_graph_alternative_colour(palette);
    return facts->beyond_goal || is_hollow ? palette->line
                                           : colour_mix(palette->line, palette->dim_text, 0.6);
}

static Frame draw_dot(const Painter *painter, const Card *card, guint state, Rect area)
{
    const Palette *palette = painter->context->palette;
    const StateGraphState *facts = state_graph_state(painter->layout->graph, state);
    Frame frame = {area, area.height / 2, 0.6 * painter->weight};
    Point centre = rect_centre(area);
    gboolean is_hollow = card->mark == MARK_FRONTIER ||
                         (card->mark == MARK_NONE && painter->marks->shows_search) ||
                         facts->kind == STATE_UNREACHABLE;
    Colour colour = dot_colour(painter, facts, card->mark, is_hollow);

    fill_circle(painter->cr, centre, frame.radius * (card->mark == MARK_SOLUTION ? 1.3 : 1),
                colour);
    if (is_hollow)
        fill_circle(painter->cr, centre, frame.radius * (card->mark == MARK_NONE ? 0.75 : 0.45),
                    palette->paper);
    if (card->is_current)
        draw_halo(painter->cr, palette, frame);
    return frame;
}

/* Draws what the graph knows of a state. A card's mark hides the overlays that change its frame. */
static void draw_overlays(const Painter *painter, guint state, Mark mark, Frame frame,
                          gboolean is_dot)
{
    const StateGraphState *facts = state_graph_state(painter->layout->graph, state);
    const Palette *palette = painter->context->palette;
    gboolean is_plain_card = mark == MARK_NONE && !is_dot;

    if (facts->kind == STATE_UNSAFE)
        state_overlays[OVERLAY_UNSAFE].draw(painter->cr, palette, frame);
    else if (facts->kind == STATE_UNREACHABLE)
        state_overlays[OVERLAY_UNREACHABLE].draw(painter->cr, palette, frame);
    else if (is_plain_card && facts->beyond_goal)
        state_overlays[OVERLAY_BEYOND].draw(painter->cr, palette, frame);
    else if (is_plain_card && facts->on_cycle)
        state_overlays[OVERLAY_CYCLE].draw(painter->cr, palette, frame);
    else if (is_plain_card && facts->on_shortest && shows_solutions(painter->marks))
        state_overlays[OVERLAY_ALTERNATIVE].draw(painter->cr, palette, frame);
    if (facts->leads_further && (mark == MARK_NONE || frame.area.height >= LEAST_CARD_SIZE))
        state_overlays[OVERLAY_LEADS_FURTHER].draw(painter->cr, palette, frame);
}

typedef struct {
    cairo_surface_t *surface;
    Frame frame;
} RecordedCard;

static void free_recorded_card(void *card)
{
    cairo_surface_destroy(((RecordedCard *)card)->surface);
    g_free(card);
}

/* A deck repeats each card on every page. A PDF stores a recording that is used again only once,
 * which is several times quicker than drawing the card afresh. */
static Frame draw_card(const Painter *painter, Card card, Rect area)
{
    static const cairo_user_data_key_t recordings_key;
    cairo_surface_t *target = cairo_get_target(painter->cr);
    if (cairo_surface_get_type(target) != CAIRO_SURFACE_TYPE_PDF || card.is_current ||
        !painter->marks->shows_search)
        return card_draw(painter->cr, painter->context, &card, area);

    GHashTable *recordings = cairo_surface_get_user_data(target, &recordings_key);
    if (recordings == NULL) {
        recordings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_recorded_card);
        cairo_surface_set_user_data(target, &recordings_key, recordings,
                                    (cairo_destroy_func_t)g_hash_table_unref);
    }
    g_autofree char *key = g_strdup_printf("%p %d", card.state, card.mark);
    RecordedCard *recorded = g_hash_table_lookup(recordings, key);
    if (recorded == NULL) {
        Rect bounds = rect_grown(area, 6);
        recorded = g_new(RecordedCard, 1);
        recorded->surface = cairo_recording_surface_create(
            CAIRO_CONTENT_COLOR_ALPHA,
            &(cairo_rectangle_t){floor(bounds.x), floor(bounds.y), ceil(bounds.width),
                                 ceil(bounds.height)});
        cairo_t *cr = cairo_create(recorded->surface);
        recorded->frame = card_draw(cr, painter->context, &card, area);
        cairo_destroy(cr);
        g_hash_table_insert(recordings, g_steal_pointer(&key), recorded);
    }
    cairo_set_source_surface(painter->cr, recorded->surface, 0, 0);
    cairo_paint(painter->cr);
    return recorded->frame;
}

static void draw_state_in(const Painter *painter, guint state, Rect place, gboolean is_current)
{
    const StateGraphLayout *layout = painter->layout;
    const ViewContext *context = painter->context;
    if (!rects_overlap(painter->window, place))
        return;

    StateMark status = state_graph_mark_of(layout->graph, painter->marks, state);
    Card card = {layout->graph->start, state_table_at(layout->graph->table, state), status.mark,
                 layout->is_slide ? 0 : status.number, is_current};
    Rect area = view_rect(context, place);
    gboolean is_small = layout->has_dots && place.height < layout->shape.height;
    gboolean is_dot = is_small && area.height < LEAST_CARD_SIZE;

    if (is_small && !is_dot)
        area = rect_centred(rect_centre(area),
                            area.height * layout->shape.width / layout->shape.height, area.height);
    draw_overlays(painter, state, status.mark,
                  is_dot ? draw_dot(painter, &card, state, area) : draw_card(painter, card, area),
                  is_dot);
}

/* On a slide the numbers have a place in the layout, and lie above all the cards. */
static void draw_number(const Painter *painter, guint state)
{
    const ViewContext *context = painter->context;
    StateMark status = state_graph_mark_of(painter->layout->graph, painter->marks, state);
    Rect area =
        view_rect(context, state_graph_number_area(painter->layout->cards[state], status.number));
    if (status.number > 0)
        draw_visit_number(painter->cr, context->palette, context->font_family, status.number,
                          rect_centre(area), area.height, status.mark);
}

static void draw_inset(const Painter *painter, const Inset *inset)
{
    const ViewContext *context = painter->context;
    trace_line(painter->cr, view_point(context, rect_centre(inset->area)),
               view_point(context, rect_centre(painter->layout->cards[inset->state])));
    stroke_path_dashed(painter->cr, 1.2, 3, 3, context->palette->dim_text);
    draw_state_in(painter, inset->state, inset->area, FALSE);
}

static double tag_scale(const StateGraphLayout *layout, double scale)
{
    return MAX(scale, LEAST_TAG_SIZE / state_graph_tag_text_size(layout));
}

/* A tag keeps a legible size at any scale, so its place beside the card is worked out again. */
static Rect area_on_side(const StateGraphLayout *layout, const Tag *tag, double scale)
{
    Point centre = rect_centre(tag->card);
    double growth = tag_scale(layout, scale) / scale, gap = tag->gap * CLAMP(scale, 0.4, 2) / scale;
    double width = tag->area.width * growth, height = tag->area.height * growth;

    centre.x += tag->side.x * ((tag->card.width + width) / 2 + gap);
    centre.y += tag->side.y * ((tag->card.height + height) / 2 + gap);
    return rect_centred(centre, width, height);
}

static gboolean covers_card(const StateGraphLayout *layout, Rect area)
{
    for (guint i = 0; i < layout->graph->states->len; i++)
        if (!state_graph_is_dot(layout, i) && rects_overlap(area, layout->cards[i]))
            return TRUE;
    return FALSE;
}

/* An enlarged tag moves to a side where it covers no card. Returns FALSE if there is none. */
static gboolean place_tag(const StateGraphLayout *layout, Tag *tag, double scale)
{
    const Point sides[] = {tag->side, {0, -1}, {0, 1}, {1, 0}, {-1, 0}};
    for (gsize i = 0; i < G_N_ELEMENTS(sides); i++) {
        tag->side = sides[i];
        Rect area = area_on_side(layout, tag, scale);
        if (tag_scale(layout, scale) <= scale || !covers_card(layout, area)) {
            tag->area = area;
            return TRUE;
        }
    }
    return FALSE;
}

Rect state_graph_extent_in(const StateGraphLayout *layout, Point room)
{
    Rect extent = layout->extent;
    /* Making room for the tags lowers the scale, which enlarges them a little more. */
    for (int pass = 0; pass < 3 && room.x > 0 && room.y > 0; pass++) {
        double scale = MIN(room.x / extent.width, room.y / extent.height);
        for (guint i = 0; i < layout->tags->len; i++) {
            Tag tag = g_array_index(layout->tags, Tag, i);
            if (place_tag(layout, &tag, scale))
                extent = rect_around(extent, tag.area);
        }
    }
    return extent;
}

static void draw_tag(const Painter *painter, const Tag *tag)
{
    const ViewContext *context = painter->context;
    TextStyle style = {.size = state_graph_tag_text_size(painter->layout) *
                               tag_scale(painter->layout, context->scale),
                       .colour = context->palette->paper,
                       .bold = TRUE,
                       .alignment = tag->side.x > 0   ? PANGO_ALIGN_LEFT
                                    : tag->side.x < 0 ? PANGO_ALIGN_RIGHT
                                                      : PANGO_ALIGN_CENTER,
                       .backing =
                           tag->is_goal ? context->palette->success : context->palette->dim_text};

    view_write(painter->cr, context, tag->is_goal ? _("Goal") : _("Start"),
               view_rect(context, tag->area), style);
}

static void draw_states(const Painter *painter)
{
    const StateGraphLayout *layout = painter->layout;
    const void *current_state = painter->marks->current_node;
    guint current = current_state != NULL ? state_table_find(layout->graph->table, current_state)
                                          : NOT_IN_TABLE;

    for (guint i = 0; i < layout->insets->len; i++)
        draw_inset(painter, &g_array_index(layout->insets, Inset, i));
    for (guint i = 0; i < layout->graph->states->len; i++)
        if (i != current)
            draw_state_in(painter, i, layout->cards[i], FALSE);
    for (guint i = 0; i < layout->tags->len; i++) {
        Tag tag = g_array_index(layout->tags, Tag, i);
        if (place_tag(layout, &tag, painter->context->scale))
            draw_tag(painter, &tag);
    }
    if (current != NOT_IN_TABLE)
        draw_state_in(painter, current, layout->cards[current], TRUE);
    for (guint i = 0; i < layout->graph->states->len && layout->has_numbers; i++)
        draw_number(painter, i);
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
    for (guint i = 0; i < layout->notes->len; i++)
        draw_note(&painter, &g_array_index(layout->notes, Note, i));
    for (EdgeKind kind = 0; kind < EDGE_KINDS; kind++)
        draw_edges(&painter, kind);
    for (guint i = 0; i < graph->edges->len; i++)
        draw_label(&painter, i);
    draw_states(&painter);
}
