#include "boards/contest/pen.h"

#include <math.h>

#define SMALLEST_TEXT 7
/* In text sizes. */
#define TOKEN_SIZE 1.15
#define TOKEN_GAP 0.3

static PangoLayout *lettering_of(const Pen *pen, const char *text, TextStyle style)
{
    PangoLayout *lettering =
        lettering_new(pen->cr, pen->scene->font_family, style.size, style.weight);
    pango_layout_set_text(lettering, text, -1);
    return lettering;
}

double pen_measure(const Pen *pen, const char *text, TextStyle style)
{
    g_autoptr(PangoLayout) lettering = lettering_of(pen, text, style);
    int width = 0;
    pango_layout_get_pixel_size(lettering, &width, NULL);
    return width;
}

TextStyle pen_fit(const Pen *pen, const char *text, double width, TextStyle style)
{
    while (style.size >= SMALLEST_TEXT + 1 && pen_measure(pen, text, style) > width)
        style.size--;
    return style;
}

void pen_write(const Pen *pen, const char *text, Rect area, TextStyle style)
{
    style = pen_fit(pen, text, area.width, style);
    double width = pen_measure(pen, text, style);
    g_autoptr(PangoLayout) lettering = lettering_of(pen, text, style);
    /* By the baseline, so that texts side by side line up whatever their letters. */
    double baseline = round(rect_centre(area).y + floor(style.size) * 0.36);
    cairo_move_to(pen->cr, round(area.x + (area.width - width) * style.align),
                  baseline - pango_units_to_double(pango_layout_get_baseline(lettering)));
    set_colour(pen->cr, style.colour);
    pango_cairo_show_layout(pen->cr, lettering);
    cairo_new_path(pen->cr);
}

double pen_measure_with_token(const Pen *pen, const char *text, TextStyle style)
{
    return style.size * (TOKEN_SIZE + TOKEN_GAP) + pen_measure(pen, text, style);
}

void pen_write_with_token(const Pen *pen, Player player, const char *text, Rect area,
                          TextStyle style)
{
    double token = style.size * TOKEN_SIZE, lead = token + style.size * TOKEN_GAP;
    double width = MIN(area.width, pen_measure_with_token(pen, text, style));
    double left = area.x + (area.width - width) * style.align;

    pen->draw_token(pen->cr, pen->scene->palette, player,
                    (Point){left + token / 2, rect_centre(area).y}, token);
    pen_write(pen, text, (Rect){left + lead, area.y, ceil(width - lead), area.height}, style);
}

void pen_stroke_dashed(const Pen *pen, Rect area, double radius, double thickness, Colour colour)
{
    double dash = MAX(3, thickness * 2);
    cairo_set_dash(pen->cr, &dash, 1, 0);
    stroke_rounded(pen->cr, area, radius, thickness, colour);
    cairo_set_dash(pen->cr, NULL, 0, 0);
}
