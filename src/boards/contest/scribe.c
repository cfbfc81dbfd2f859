#include "boards/contest/scribe.h"

#include <math.h>

#define SMALLEST_TEXT 7
/* In text sizes. */
#define TOKEN_SIZE 1.15
#define TOKEN_GAP 0.3

static PangoLayout *lettering_of(const Scribe *scribe, const char *text, TextStyle style)
{
    PangoLayout *lettering =
        lettering_new(scribe->cr, scribe->scene->font_family, style.size, style.weight);
    pango_layout_set_text(lettering, text, -1);
    return lettering;
}

double scribe_measure(const Scribe *scribe, const char *text, TextStyle style)
{
    g_autoptr(PangoLayout) lettering = lettering_of(scribe, text, style);
    int width = 0;
    pango_layout_get_pixel_size(lettering, &width, NULL);
    return width;
}

TextStyle scribe_fit(const Scribe *scribe, const char *text, double width, TextStyle style)
{
    while (style.size >= SMALLEST_TEXT + 1 && scribe_measure(scribe, text, style) > width)
        style.size--;
    return style;
}

void scribe_write(const Scribe *scribe, const char *text, Rect area, TextStyle style)
{
    style = scribe_fit(scribe, text, area.width, style);
    double width = scribe_measure(scribe, text, style);
    g_autoptr(PangoLayout) lettering = lettering_of(scribe, text, style);
    /* By the baseline, so that texts side by side line up whatever their letters. */
    double baseline = round(rect_centre(area).y + floor(style.size) * 0.36);
    cairo_move_to(scribe->cr, round(area.x + (area.width - width) * style.align),
                  baseline - pango_units_to_double(pango_layout_get_baseline(lettering)));
    set_colour(scribe->cr, style.colour);
    pango_cairo_show_layout(scribe->cr, lettering);
    cairo_new_path(scribe->cr);
}

double scribe_measure_with_token(const Scribe *scribe, const char *text, TextStyle style)
{
    return style.size * (TOKEN_SIZE + TOKEN_GAP) + scribe_measure(scribe, text, style);
}

void scribe_write_with_token(const Scribe *scribe, Player player, const char *text, Rect area,
                             TextStyle style)
{
    double token = style.size * TOKEN_SIZE, lead = token + style.size * TOKEN_GAP;
    double width = MIN(area.width, scribe_measure_with_token(scribe, text, style));
    double left = area.x + (area.width - width) * style.align;

    scribe->draw_token(scribe->cr, scribe->scene->palette, player,
                       (Point){left + token / 2, rect_centre(area).y}, token);
    scribe_write(scribe, text, (Rect){left + lead, area.y, ceil(width - lead), area.height}, style);
}

void scribe_stroke_dashed(const Scribe *scribe, Rect area, double radius, double thickness,
                          Colour colour)
{
    double dash = MAX(3, thickness * 2);
    cairo_set_dash(scribe->cr, &dash, 1, 0);
    stroke_rounded(scribe->cr, area, radius, thickness, colour);
    cairo_set_dash(scribe->cr, NULL, 0, 0);
}
