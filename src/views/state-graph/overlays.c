#include "views/state-graph/overlays.h"

#include <glib/gi18n.h>

Colour state_graph_alternative_colour(const Palette *palette)
{
    return colour_mix(palette->paper, palette->accent, 0.7);
}

static void draw_alternative(cairo_t *cr, const Palette *palette, Frame frame)
{
    stroke_rounded(cr, frame.area, frame.radius, 1.6 * frame.weight,
                   state_graph_alternative_colour(palette));
}

static void draw_dimming(cairo_t *cr, const Palette *palette, Frame frame)
{
    fill_rounded(cr, rect_grown(frame.area, frame.weight), frame.radius + frame.weight,
                 (palette->paper & ~0xffU) | 0x88);
}

Colour state_graph_cycle_colour(const Palette *palette)
{
    return colour_mix(palette->accent, palette->success, 0.65);
}

static void draw_on_cycle(cairo_t *cr, const Palette *palette, Frame frame)
{
    stroke_rounded(cr, frame.area, frame.radius, 2.6 * frame.weight,
                   state_graph_cycle_colour(palette));
}

/* A badge sits on a card's lower right corner, and takes the place of a dot or a swatch. */
static Rect draw_badge(cairo_t *cr, Frame frame, Colour colour)
{
    Rect area = frame.area;
    double size = 16 * MIN(1, frame.weight);
    if (area.height >= LEAST_CARD_SIZE || area.width > area.height)
        area = rect_centred(
            (Point){area.x + area.width - size / 8, area.y + area.height - size / 8}, size, size);
    fill_circle(cr, rect_centre(area), area.height / 2, colour);
    return area;
}

static void draw_unsafe(cairo_t *cr, const Palette *palette, Frame frame)
{
    if (frame.area.height >= LEAST_CARD_SIZE)
        stroke_rounded(cr, frame.area, frame.radius, 1.6 * frame.weight, palette->danger);
    Rect badge = draw_badge(cr, frame, palette->danger);
    trace_cross(cr, rect_centre(badge), 0.22 * badge.height);
    stroke_path(cr, 0.14 * badge.height, palette->paper);
}

static void draw_leads_further(cairo_t *cr, const Palette *palette, Frame frame)
{
    Rect badge = draw_badge(cr, frame, palette->dim_text);
    Point centre = rect_centre(badge);
    double arm = 0.32 * badge.height;
    trace_line(cr, (Point){centre.x - arm, centre.y}, (Point){centre.x + arm, centre.y});
    trace_line(cr, (Point){centre.x, centre.y - arm}, (Point){centre.x, centre.y + arm});
    stroke_path(cr, 0.14 * badge.height, palette->paper);
}

static void draw_unreachable(cairo_t *cr, const Palette *palette, Frame frame)
{
    Rect area = frame.area;
    double pitch = MIN(9 * frame.weight, MAX(4, area.height / 3));
    cairo_save(cr);
    trace_rounded(cr, area, frame.radius);
    cairo_clip(cr);
    for (guint i = 1; i * pitch < area.width + area.height; i++)
        trace_line(cr, (Point){area.x + i * pitch - area.height, area.y},
                   (Point){area.x + i * pitch, area.y + area.height});
    stroke_path(cr, frame.weight, colour_faded(palette->dim_text, 0.45));
    cairo_restore(cr);
    stroke_rounded(cr, area, frame.radius, 1.2 * frame.weight, palette->dim_text);
}

const StateOverlayInfo state_overlays[STATE_OVERLAYS] = {
    [OVERLAY_ALTERNATIVE] = {N_("best solutions"), draw_alternative},
    [OVERLAY_BEYOND] = {N_("dimmed: beyond the goal"), draw_dimming},
    [OVERLAY_CYCLE] = {N_("shortest cycle"), draw_on_cycle},
    [OVERLAY_LEADS_FURTHER] = {N_("leads further"), draw_leads_further},
    [OVERLAY_UNSAFE] = {N_("unsafe"), draw_unsafe},
    [OVERLAY_UNREACHABLE] = {N_("unreachable"), draw_unreachable},
};

guint state_graph_overlays(const StateGraph *graph, const StateGraphTrail *trail)
{
    gboolean has_alternatives = trail != NULL && state_graph_trail_has_alternatives(graph, trail);
    return (has_alternatives ? 1U << OVERLAY_ALTERNATIVE : 0) |
           (graph->beyond_goal_count > 0 ? 1U << OVERLAY_BEYOND : 0) |
           (graph->cycle->len > 0 ? 1U << OVERLAY_CYCLE : 0) |
           (graph->is_partial ? 1U << OVERLAY_LEADS_FURTHER : 0) |
           (graph->counts[STATE_UNSAFE] > 0 ? 1U << OVERLAY_UNSAFE : 0) |
           (graph->counts[STATE_UNREACHABLE] > 0 ? 1U << OVERLAY_UNREACHABLE : 0);
}
