#include "paint/shapes.h"

#include <math.h>

#define SHEET_RADIUS 14

Point rect_centre(Rect rect)
{
    return (Point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

gboolean rect_contains(Rect rect, Point point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

Rect rect_moved(Rect rect, double dx, double dy)
{
    return (Rect){rect.x + dx, rect.y + dy, rect.width, rect.height};
}

Rect rect_scaled(Rect rect, double factor)
{
    return (Rect){rect.x * factor, rect.y * factor, rect.width * factor, rect.height * factor};
}

Rect rect_grown(Rect rect, double margin)
{
    return (Rect){rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                  rect.height + 2 * margin};
}

Rect rect_within(Rect rect, Rect bounds)
{
    double left = MAX(rect.x, bounds.x), top = MAX(rect.y, bounds.y);
    return (Rect){left, top, MIN(rect.x + rect.width, bounds.x + bounds.width) - left,
                  MIN(rect.y + rect.height, bounds.y + bounds.height) - top};
}

Rect rect_around(Rect a, Rect b)
{
    double left = MIN(a.x, b.x), top = MIN(a.y, b.y);
    return (Rect){left, top, MAX(a.x + a.width, b.x + b.width) - left,
                  MAX(a.y + a.height, b.y + b.height) - top};
}

Rect rect_between(Rect from, Rect to, double amount)
{
    return (Rect){from.x + (to.x - from.x) * amount, from.y + (to.y - from.y) * amount,
                  from.width + (to.width - from.width) * amount,
                  from.height + (to.height - from.height) * amount};
}

double ease(double progress)
{
    return progress * progress * (3 - 2 * progress);
}

static void trace_rounded(cairo_t *cr, Rect rect, double radius)
{
    double left = rect.x + radius, right = rect.x + rect.width - radius;
    double top = rect.y + radius, bottom = rect.y + rect.height - radius;
    cairo_new_path(cr);
    cairo_arc(cr, right, top, radius, -G_PI_2, 0);
    cairo_arc(cr, right, bottom, radius, 0, G_PI_2);
    cairo_arc(cr, left, bottom, radius, G_PI_2, G_PI);
    cairo_arc(cr, left, top, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
}

void fill_rounded(cairo_t *cr, Rect rect, double radius, Colour colour)
{
    trace_rounded(cr, rect, radius);
    set_colour(cr, colour);
    cairo_fill(cr);
}

void stroke_rounded(cairo_t *cr, Rect rect, double radius, double thickness, Colour colour)
{
    trace_rounded(cr, rect, radius);
    set_colour(cr, colour);
    cairo_set_line_width(cr, thickness);
    cairo_stroke(cr);
}

void outline_piece(cairo_t *cr, const Palette *palette, Rect rect, double radius)
{
    double thickness = MIN(rect.width, rect.height) < 32 ? 1 : 2;
    if (palette->high_contrast)
        stroke_rounded(cr, rect_grown(rect, -thickness / 2), MAX(0, radius - thickness / 2),
                       thickness, palette->line);
}

void draw_paper(cairo_t *cr, const Palette *palette, Rect rect)
{
    fill_rounded(cr, rect, SHEET_RADIUS, palette->paper);
    stroke_rounded(cr, rect_grown(rect, -0.5), SHEET_RADIUS, 1, colour_faded(palette->line, 0.6));
}

void fill_circle(cairo_t *cr, Point centre, double radius, Colour colour)
{
    cairo_new_path(cr);
    cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
    set_colour(cr, colour);
    cairo_fill(cr);
}

void stroke_circle(cairo_t *cr, Point centre, double radius, double thickness, Colour colour)
{
    stroke_rounded(cr, rect_grown((Rect){centre.x, centre.y, 0, 0}, radius), radius, thickness,
                   colour);
}

void fill_arrowhead(cairo_t *cr, Point centre, Point direction, double size, Colour colour)
{
    Point ahead = {direction.x * size / 2, direction.y * size / 2};
    Point aside = {-direction.y * size * 0.8, direction.x * size * 0.8};
    cairo_move_to(cr, centre.x + ahead.x, centre.y + ahead.y);
    cairo_line_to(cr, centre.x - ahead.x + aside.x, centre.y - ahead.y + aside.y);
    cairo_line_to(cr, centre.x - ahead.x - aside.x, centre.y - ahead.y - aside.y);
    set_colour(cr, colour);
    cairo_fill(cr);
}

PangoLayout *lettering_new(cairo_t *cr, const char *family, double size, PangoWeight weight)
{
    PangoLayout *layout = pango_cairo_create_layout(cr);
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family(font, family != NULL ? family : "sans-serif");
    pango_font_description_set_weight(font, weight);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    lettering_resize(layout, size);
    return layout;
}

double lettering_size(PangoLayout *lettering)
{
    return pango_units_to_double(
        pango_font_description_get_size(pango_layout_get_font_description(lettering)));
}

void lettering_resize(PangoLayout *lettering, double size)
{
    PangoFontDescription *font =
        pango_font_description_copy(pango_layout_get_font_description(lettering));
    /* Whole pixels, or resizing a window would load a font for every frame. */
    pango_font_description_set_absolute_size(font, MAX(1, (int)size) * PANGO_SCALE);
    pango_layout_set_font_description(lettering, font);
    pango_font_description_free(font);
}

double lettering_fit(PangoLayout *lettering, const char *text, double room, double least)
{
    int width = 0;
    pango_layout_set_text(lettering, text, -1);
    for (;;) {
        double size = lettering_size(lettering);
        pango_layout_get_pixel_size(lettering, &width, NULL);
        if (width <= room || size <= MAX(1, least))
            return width;
        lettering_resize(lettering, MAX(least, MIN(size - 1, ceil(size * room / MAX(1, width)))));
    }
}

void draw_lettering(cairo_t *cr, PangoLayout *lettering, double left, double middle, Colour colour)
{
    cairo_move_to(cr, round(left),
                  round(middle + lettering_size(lettering) * 0.35) -
                      pango_units_to_double(pango_layout_get_baseline(lettering)));
    set_colour(cr, colour);
    pango_cairo_show_layout(cr, lettering);
    cairo_new_path(cr);
}

void draw_centred(cairo_t *cr, PangoLayout *lettering, const char *text, Point centre,
                  Colour colour)
{
    PangoRectangle ink, logical;
    pango_layout_set_text(lettering, text, -1);
    pango_layout_get_extents(lettering, &ink, &logical);
    cairo_move_to(cr, centre.x - pango_units_to_double(logical.width) / 2,
                  centre.y - pango_units_to_double(ink.y + ink.height / 2));
    set_colour(cr, colour);
    pango_cairo_show_layout(cr, lettering);
    cairo_new_path(cr);
}
