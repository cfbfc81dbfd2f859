#include "board/game/evaluation-panel.h"

#include "board/game/game-status.h"

#include <glib/gi18n.h>

#define PADDING 8
#define LOWEST_WITH_TERMS 100
#define LOWEST_WITH_HEADING 136
#define TALLEST_LINE 28

GameTextStyle panel_style(const GamePainter *painter, double line, double align)
{
    return (GameTextStyle){floor(CLAMP(line * 0.75, 9, 13)), PANGO_WEIGHT_NORMAL,
                           painter->scene->palette->text, align};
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
        game_painter_write(painter, status, line, bold);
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
    gboolean has_terms = panel.height >= LOWEST_WITH_TERMS;
    double line = has_terms ? floor(MIN(panel.height / 6, TALLEST_LINE)) : TALLEST_LINE - 2;
    double heading = panel.height >= LOWEST_WITH_HEADING ? line : 2;

    if (!has_terms)
        panel.height = line;
    Rect terms = {panel.x + PADDING, panel.y + heading, panel.width - 2 * PADDING,
                  has_terms ? panel.height - heading - line - 2 : 0};
    Rect foot = {terms.x, panel.y + panel.height - line, terms.width, line};

    fill_rounded(painter->cr, panel, 10, colour_faded(palette->text, 0.05));
    draw_result(painter, foot, label, result);
    if (has_terms)
        fill_rounded(painter->cr, (Rect){foot.x, foot.y - 1, foot.width, 1}, 0, palette->line);
    if (heading == line) {
        GameTextStyle style = panel_style(painter, line, 0);
        style.weight = PANGO_WEIGHT_BOLD;
        game_painter_write(painter, _("Evaluation of this position"),
                           (Rect){terms.x, panel.y + 2, terms.width, line}, style);
    }
    return terms;
}
