#include "board/game/game-painter.h"

#include <math.h>

#define SMALLEST_TEXT 7
/* In text sizes. */
#define TOKEN_SIZE 1.15
#define TOKEN_GAP 0.3

static PangoLayout *lettering_of(const GamePainter *painter, GameTextStyle style)
{
    return lettering_new(painter->cr, painter->scene->font_family, style.size, style.weight);
}

double game_painter_measure(const GamePainter *painter, const char *text, GameTextStyle style)
{
    g_autoptr(PangoLayout) lettering = lettering_of(painter, style);
    return lettering_width(lettering, text);
}

GameTextStyle game_painter_fit(const GamePainter *painter, const char *text, double width,
                               GameTextStyle style)
{
    g_autoptr(PangoLayout) lettering = lettering_of(painter, style);
    lettering_fit(lettering, text, width, SMALLEST_TEXT);
    style.size = lettering_size(lettering);
    return style;
}

void game_painter_write(const GamePainter *painter, const char *text, Rect area,
                        GameTextStyle style)
{
    g_autoptr(PangoLayout) lettering = lettering_of(painter, style);
    double width = lettering_fit(lettering, text, area.width, SMALLEST_TEXT);
    draw_lettering(painter->cr, lettering, area.x + (area.width - width) * style.align,
                   rect_centre(area).y, style.colour);
}

double game_painter_measure_with_token(const GamePainter *painter, const char *text,
                                       GameTextStyle style)
{
    return style.size * (TOKEN_SIZE + TOKEN_GAP) + game_painter_measure(painter, text, style);
}

void game_painter_write_with_token(const GamePainter *painter, Player player, const char *text,
                                   Rect area, GameTextStyle style)
{
    double token = style.size * TOKEN_SIZE, lead = token + style.size * TOKEN_GAP;
    double width = MIN(area.width, game_painter_measure_with_token(painter, text, style));
    double left = area.x + (area.width - width) * style.align;

    painter->draw_token(painter->cr, painter->scene->palette, player,
                        (Point){left + token / 2, rect_centre(area).y}, token);
    game_painter_write(painter, text, (Rect){left + lead, area.y, ceil(width - lead), area.height},
                       style);
}
