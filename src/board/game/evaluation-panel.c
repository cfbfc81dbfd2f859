#include "board/game/evaluation-panel.h"

#include "board/game/game-status.h"

#include <glib/gi18n.h>

#define PADDING 8
#define TALLEST_LINE 28

GameTextStyle panel_style(const GamePainter *painter, double line, double align)
{
    return (GameTextStyle){floor(CLAMP(line * 0.75, PANEL_LEAST_TEXT, 13)), PANGO_WEIGHT_NORMAL,
                           painter->scene->palette->text, align};
}

void panel_write(const GamePainter *painter, const char *text, Rect area, GameTextStyle style)
{
    g_autoptr(PangoLayout) lettering =
        lettering_new(painter->cr, painter->scene->font_family, style.size, style.weight);
    double width = lettering_fit_or_cut(lettering, text, area.width, PANEL_LEAST_TEXT);
    draw_lettering(painter->cr, lettering, area.x + (area.width - width) * style.align,
                   rect_centre(area).y, style.colour);
}

char *panel_format_number(int number)
{
    return g_strdup_printf("%s%d", number < 0 ? "−" : "", abs(number));
}

static void draw_result(const GamePainter *painter, Rect line, const char *label,
                        const char *result)
{
    const Position *position = scene_described_position(painter->scene);
    GameTextStyle plain = panel_style(painter, line.height, 0),
                  bold = panel_style(painter, line.height, 1);

    bold.weight = PANGO_WEIGHT_BOLD;
    if (!game_in_progress(position)) {
        g_autofree char *status = game_status_text(position);
        panel_write(painter, status, line, bold);
        return;
    }
    game_painter_write(painter, result, line, bold);
    line.width -= game_painter_measure(painter, result, bold) + PADDING;
    game_painter_write(painter, label, line, plain);
}

Rect draw_evaluation_panel(const GamePainter *painter, Rect panel, const char *label,
                           const char *result)
{
    const Palette *palette = painter->scene->palette;
    double line = floor(MIN(panel.height / 7, TALLEST_LINE));
    Rect heading = {panel.x + PADDING, panel.y + 2, panel.width - 2 * PADDING, line};
    Rect foot = {heading.x, panel.y + panel.height - line, heading.width, line};
    GameTextStyle bold = panel_style(painter, line, 0);

    bold.weight = PANGO_WEIGHT_BOLD;
    fill_rounded(painter->cr, panel, 10, colour_faded(palette->text, 0.05));
    game_painter_write(painter, _("Rough estimate of this position"), heading, bold);
    fill_rounded(painter->cr, (Rect){foot.x, foot.y - 1, foot.width, 1}, 0, palette->line);
    draw_result(painter, foot, label, result);
    return (Rect){heading.x, panel.y + line, heading.width, panel.height - 2 * line - 2};
}
