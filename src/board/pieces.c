#include "board/pieces.h"

#include "board/layout.h"

#include <glib/gi18n.h>
#include <math.h>

Colour ring_colour(const Palette *palette, RingKind kind)
{
    switch (kind) {
    case RING_LATEST:
        return palette->highlight;
    case RING_HOVER:
        return colour_faded(palette->accent, 0.4);
    case RING_FOCUS:
        return palette->text;
    case RING_AREA_FOCUS:
        return palette->dim_text;
    case RING_BLAME:
        return palette->danger;
    default:
        return palette->accent;
    }
}

void draw_ring(cairo_t *cr, const Palette *palette, Ring ring, RingKind kind)
{
    double dash = ring.dashed & kind ? 2 * ring.thickness : 0;
    trace_rounded(cr, rect_grown(ring.area, ring.gap), MAX(0, ring.radius + ring.gap));
    stroke_path_dashed(cr, ring.thickness, dash, dash, ring_colour(palette, kind));
}

void draw_item_rings(cairo_t *cr, const Scene *scene, ItemId item, Ring ring, guint kinds)
{
    const InputState *input_state = &scene->input_state;
    if (kinds & RING_SELECTION && input_state->selected == item)
        draw_ring(cr, scene->palette, ring, RING_SELECTION);
    if (kinds & RING_FOCUS && input_state->focused == item)
        draw_ring(cr, scene->palette, ring, RING_FOCUS);
    if (kinds & RING_TARGET && input_state->dragged != NO_ITEM && input_state->hovered == item)
        draw_ring(cr, scene->palette, ring, RING_TARGET);
    if (kinds & RING_BLAME && input_state->at_fault & ITEM_BIT(item))
        draw_ring(cr, scene->palette, ring, RING_BLAME);
}

void draw_hint_outline(cairo_t *cr, const Palette *palette, Rect area, double radius,
                       double thickness)
{
    fill_rounded(cr, area, radius, colour_faded(palette->accent, 0.16));
    trace_rounded(cr, area, radius);
    stroke_path_dashed(cr, thickness, thickness * 8 / 3, thickness * 8 / 3, palette->accent);
}

void draw_target_area(cairo_t *cr, const Palette *palette, Rect area, double radius)
{
    fill_rounded(cr, area, radius, colour_faded(palette->accent, 0.13));
}

void draw_lifted_piece(cairo_t *cr, const Palette *palette, Rect area, double radius, double lift,
                       Colour colour)
{
    if (lift > 0)
        fill_rounded(cr, rect_moved(area, 0, lift), radius, palette->shadow);
    fill_rounded(cr, area, radius, colour);
    outline_piece(cr, palette, area, radius);
}

Rect draw_thick_piece(cairo_t *cr, Rect area, double radius, double side, Colour colour)
{
    Rect face = {area.x, area.y, area.width, area.height - floor(area.height * side)};
    fill_rounded(cr, area, radius, colour_mix(colour, 0x000000ff, 0.24));
    fill_rounded(cr, face, radius, colour);
    return face;
}

void draw_squeezed_number(cairo_t *cr, PangoLayout *lettering, guint number, Point centre,
                          double width, Colour colour)
{
    char text[12];
    g_snprintf(text, sizeof text, "%u", number);
    draw_squeezed(cr, lettering, text, centre, width, colour);
}

void draw_goal_title(cairo_t *cr, const Scene *scene, Point centre, double size)
{
    g_autoptr(PangoLayout) title =
        lettering_new(cr, scene->font_family, scene_text_size(scene, size), PANGO_WEIGHT_NORMAL);
    draw_centred(cr, title, _("Goal"), centre, scene->palette->dim_text);
}

Colour piece_colour(const Scene *scene, Colour colour, gboolean hovered)
{
    return colour_mix(colour, scene->palette->on_accent,
                      hovered && scene->input_state.dragged == NO_ITEM ? 0.16 : 0);
}

Colour base_colour(const Palette *palette, Colour colour, gboolean solved)
{
    if (colour == 0 || palette->high_contrast)
        colour = colour_mix(palette->tray, palette->dim_text, palette->dark ? 0.36 : 0.2);
    return solved ? colour_mix(colour, palette->success, palette->high_contrast ? 0.25 : 0.6)
                  : colour;
}
