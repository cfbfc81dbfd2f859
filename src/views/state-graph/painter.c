#include "views/state-graph/painter.h"

#include "views/card.h"

#include <glib/gi18n.h>
#include <math.h>

/* In pixels. */
#define OVERHANG 40 /* Of what is drawn round a card or an edge. */
#define LEAST_TYPE_SIZE 8
#define LEAST_TAG_SIZE 11

#define MOST_SMOOTH_EDGES 1200 /* More would be too slow to pan with antialiasing. */

/* In the order they are painted. */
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
    const Easel *easel;
    const AtlasLayout *layout;
    const AtlasMarks *marks;
    Rect window;
    double weight;
    const Standing *standings; /* By state. */
} Painter;

static Colour alternative_colour(const Palette *palette)
{
    return colour_mix(palette->paper, palette->accent, 0.7);
}

void atlas_draw_alternative(cairo_t *cr, const Palette *palette, Frame frame)
{
    stroke_rounded(cr, frame.area, frame.radius, 1.6 * frame.weight, alternative_colour(palette));
}

void atlas_draw_veil(cairo_t *cr, const Palette *palette, Frame frame)
{
    fill_rounded(cr, rect_grown(frame.area, frame.weight), frame.radius + frame.weight,
                 (palette->paper & ~0xffU) | 0x88);
}

static gboolean shows_solutions(const AtlasMarks *marks)
{
    return marks->trail != NULL && !marks->shows_search;
}

Standing atlas_standing(const Atlas *atlas, const AtlasMarks *marks, guint state)
{
    if (marks->shows_search)
        return survey_standing(marks->survey, state_table_at(atlas->table, state));
    return (Standing){.mark = shows_solutions(marks) && marks->trail->states[state] ? MARK_SOLUTION
                                                                                    : MARK_NONE};
}

gboolean atlas_edge_is_played(const Atlas *atlas, const AtlasMarks *marks, guint edge)
{
    return marks->trail != NULL && marks->trail->edges[edge] &&
           atlas_standing(atlas, marks, atlas_edge(atlas, edge)->from).mark == MARK_SOLUTION &&
           atlas_standing(atlas, marks, atlas_edge(atlas, edge)->to).mark == MARK_SOLUTION;
}

static void write_centred(const Painter *painter, const char *text, Rect area, TextStyle style)
{
    style.alignment = PANGO_ALIGN_CENTER;
    easel_write(painter->cr, painter->easel, text, area, style);
}

/* Layers */

static void draw_stripe(const Painter *painter, guint depth)
{
    const Easel *easel = painter->easel;
    const Stripe *stripe = &g_array_index(painter->layout->stripes, Stripe, depth);
    Rect area = easel_rect(easel, stripe->area);
    double size = MAX(ATLAS_LABEL_SIZE * easel->scale, LEAST_TYPE_SIZE + 1);
    char number[12];

    /* Square and on whole pixels, which is by far the quickest to fill. */
    cairo_rectangle(painter->cr, round(area.x), round(area.y), round(area.width),
                    round(area.height));
    set_colour(painter->cr, colour_mix(easel->palette->paper, easel->palette->line, 0.13));
    cairo_fill(painter->cr);
    if (MIN(area.width, area.height) < size)
        return;

    /* Where it has outgrown its room, it moves out of the stripe's end. */
    Point centre = easel_point(easel, stripe->number);
    double excess = size - ATLAS_LABEL_SIZE * easel->scale;
    *(stripe->flow.x != 0 ? &centre.y : &centre.x) -= excess;
    g_snprintf(number, sizeof number, "%u", depth);
    write_centred(painter, number, area_about(centre, 2.4 * size, 1.5 * size),
                  (TextStyle){.size = size, .colour = easel->palette->dim_text});
}

/* Edges */

static EdgeKind kind_of(const Painter *painter, guint index)
{
    const Atlas *atlas = painter->layout->atlas;
    const AtlasEdge *edge = atlas_edge(atlas, index);

    if (atlas_edge_is_played(atlas, painter->marks, index))
        return EDGE_PLAYED;
    if (edge->on_shortest && shows_solutions(painter->marks))
        return EDGE_SHORTEST;

    const AtlasState *from = atlas_state(atlas, edge->from), *to = atlas_state(atlas, edge->to);
    if (from->beyond_goal || to->beyond_goal)
        return EDGE_BEYOND;
    /* These cross the whole picture, and would hide the moves that lead on. */
    return atlas->layered && to->depth < from->depth ? EDGE_BACKWARD : EDGE_PLAIN;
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
        points[i] = easel_point(painter->easel, route->points[i]);
    if (route->straight && head_length > 0) { /* A thick line would blunt the arrow. */
        Point tip = easel_point(painter->easel, route->tip);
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
    Point tip = easel_point(painter->easel, route->tip), way = route->direction;
    Point back = {tip.x - way.x * length, tip.y - way.y * length};
    Point aside = {-way.y * length * 0.45, way.x * length * 0.45};
    cairo_move_to(painter->cr, tip.x, tip.y);
    cairo_line_to(painter->cr, back.x + aside.x, back.y + aside.y);
    cairo_line_to(painter->cr, back.x - aside.x, back.y - aside.y);
    cairo_fill(painter->cr);
}

/* Each is a stroke of its own: where edges cross, cairo takes three times as long over one path. */
static void draw_edges(const Painter *painter, EdgeKind kind)
{
    static const double widths[EDGE_KINDS] = {1.3, 0.6, 1.3, 2.2, 4.2};
    const AtlasLayout *layout = painter->layout;
    double width = widths[kind] * painter->weight;
    double head_length = 7 * MIN(2, painter->easel->scale) + 1.6 * width;
    gboolean on_screen = painter->easel->stamps != NULL;

    cairo_save(painter->cr);
    set_colour(painter->cr, edge_colour(painter->easel->palette, kind));
    cairo_set_line_width(painter->cr, width);
    if (on_screen && kind != EDGE_PLAYED && layout->atlas->edges->len > MOST_SMOOTH_EDGES)
        cairo_set_antialias(painter->cr, CAIRO_ANTIALIAS_NONE);
    for (guint i = 0; i < layout->atlas->edges->len; i++) {
        gboolean one_way = !atlas_edge(layout->atlas, i)->two_way;
        if (!areas_overlap(painter->window, layout->routes[i].bounds) ||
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
    const Palette *palette = painter->easel->palette;
    double size = ATLAS_LABEL_SIZE * painter->easel->scale;
    if (route->label == NULL || size < LEAST_TYPE_SIZE ||
        !areas_overlap(painter->window, route->label_area))
        return;

    EdgeKind kind = kind_of(painter, edge);
    Rect area = easel_rect(painter->easel, route->label_area);
    /* The layout's width is only a guess. */
    area = area_about(rect_centre(area), 1.3 * area.width + area.height, area.height);
    write_centred(painter, route->label, area,
                  (TextStyle){.size = size,
                              .colour = kind == EDGE_BEYOND  ? palette->line
                                        : kind <= EDGE_PLAIN ? palette->dim_text
                                                             : palette->text,
                              .backing = route->label_beside ? 0 : palette->paper});
}

/* States */

static Frame frame_of(const Painter *painter, guint state)
{
    Rect area = easel_rect(painter->easel, painter->layout->cards[state]);
    area =
        (Rect){round(area.x), round(area.y), MAX(2, round(area.width)), MAX(2, round(area.height))};
    return (Frame){area,
                   painter->layout->shape.radius * area.height / painter->layout->shape.height,
                   painter->weight};
}

static void draw_state(const Painter *painter, guint state, gboolean in_hand)
{
    const Atlas *atlas = painter->layout->atlas;
    const AtlasState *facts = atlas_state(atlas, state);
    Standing standing = painter->standings[state];
    Card card = {atlas->start, state_table_at(atlas->table, state), standing.mark, standing.number,
                 in_hand};
    if (!areas_overlap(painter->window, painter->layout->cards[state]))
        return;

    Frame frame = frame_of(painter, state);
    card_draw(painter->cr, painter->easel, &card, frame.area);
    if (standing.mark != MARK_NONE)
        return;
    if (facts->beyond_goal)
        atlas_draw_veil(painter->cr, painter->easel->palette, frame);
    else if (facts->on_shortest && shows_solutions(painter->marks))
        atlas_draw_alternative(painter->cr, painter->easel->palette, frame);
}

/* It stays legible at any scale, so it is set against its card afresh. */
static void draw_tag(const Painter *painter, const Tag *tag)
{
    const Easel *easel = painter->easel;
    double scale = MAX(easel->scale, (double)LEAST_TAG_SIZE / ATLAS_TAG_SIZE);
    Rect card = easel_rect(easel, painter->layout->cards[tag->state]);
    Point centre = rect_centre(card);
    double width = tag->area.width * scale, height = tag->area.height * scale,
           gap = 7 * painter->weight;
    TextStyle style = {.size = ATLAS_TAG_SIZE * scale,
                       .colour = easel->palette->paper,
                       .bold = TRUE,
                       .alignment = tag->side.x > 0   ? PANGO_ALIGN_LEFT
                                    : tag->side.x < 0 ? PANGO_ALIGN_RIGHT
                                                      : PANGO_ALIGN_CENTER,
                       .backing =
                           tag->is_goal ? easel->palette->success : easel->palette->dim_text};

    centre.x += tag->side.x * ((card.width + width) / 2 + gap);
    centre.y += tag->side.y * ((card.height + height) / 2 + gap);
    easel_write(painter->cr, easel, tag->is_goal ? _("Goal") : _("Start"),
                area_about(centre, width, height), style);
}

static void draw_states(const Painter *painter)
{
    const AtlasLayout *layout = painter->layout;
    const void *held = painter->marks->in_hand;
    guint in_hand = held != NULL ? state_table_find(layout->atlas->table, held) : NOT_IN_TABLE;

    for (guint i = 0; i < layout->atlas->states->len; i++)
        if (i != in_hand)
            draw_state(painter, i, FALSE);
    for (guint i = 0; i < layout->tags->len; i++)
        draw_tag(painter, &g_array_index(layout->tags, Tag, i));
    if (in_hand != NOT_IN_TABLE)
        draw_state(painter, in_hand, TRUE);
}

void atlas_draw(cairo_t *cr, const Easel *easel, const AtlasLayout *layout, const AtlasMarks *marks)
{
    const Atlas *atlas = layout->atlas;
    g_autofree Standing *standings = g_new0(Standing, atlas->states->len);
    Painter painter = {cr,
                       easel,
                       layout,
                       marks,
                       rect_grown(easel_window(easel), OVERHANG / MIN(1, easel->scale)),
                       CLAMP(easel->scale, 0.5, 2),
                       standings};

    for (guint i = 0; i < atlas->states->len; i++)
        standings[i] = atlas_standing(atlas, marks, i);
    for (guint depth = 0; depth < layout->stripes->len; depth++)
        if (areas_overlap(painter.window, g_array_index(layout->stripes, Stripe, depth).area))
            draw_stripe(&painter, depth);
    for (EdgeKind kind = 0; kind < EDGE_KINDS; kind++)
        draw_edges(&painter, kind);
    for (guint i = 0; i < atlas->edges->len; i++)
        draw_label(&painter, i);
    draw_states(&painter);
}
