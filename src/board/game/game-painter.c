#include "board/game/game-painter.h"

#include <math.h>

#define SMALLEST_TEXT 7
/* In text sizes. */
#define TOKEN_SIZE 1.15
#define TOKEN_GAP 0.3

static PangoLayout *lettering_of(const Scribe *scribe, ScribeStyle style)
{
    return lettering_new(scribe->cr, scribe->scene->font_family, style.size, style.weight);
}

double scribe_measure(const Scribe *scribe, const char *text, ScribeStyle style)
{
    g_autoptr(PangoLayout) lettering = lettering_of(scribe, style);
    return lettering_fit(lettering, text, INFINITY, SMALLEST_TEXT);
}

ScribeStyle scribe_fit(const Scribe *scribe, const char *text, double width, ScribeStyle style)
{
    g_autoptr(PangoLayout) lettering = lettering_of(scribe, style);
    lettering_fit(lettering, text, width, SMALLEST_TEXT);
    style.size = lettering_size(lettering);
    return style;
}

void scribe_write(const Scribe *scribe, const char *text, Rect area, ScribeStyle style)
{
    g_autoptr(PangoLayout) lettering = lettering_of(scribe, style);
    double width = lettering_fit(lettering, text, area.width, SMALLEST_TEXT);
    draw_lettering(scribe->cr, lettering, area.x + (area.width - width) * style.align,
                   rect_centre(area).y, style.colour);
}

double scribe_measure_with_token(const Scribe *scribe, const char *text, ScribeStyle style)
{
    return style.size * (TOKEN_SIZE + TOKEN_GAP) + scribe_measure(scribe, text, style);
}

void scribe_write_with_token(const Scribe *scribe, Player player, const char *text, Rect area,
                             ScribeStyle style)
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
