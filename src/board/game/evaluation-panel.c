#include "board/game/evaluation-panel.h"

#include "board/game/game-status.h"

#include <glib/gi18n.h>

#define PADDING 8
#define LOWEST_WITH_TERMS 100
#define LOWEST_WITH_HEADING 136
#define TALLEST_LINE 28

ScribeStyle panel_style(const Scribe *scribe, double line, double align)
{
    return (ScribeStyle){floor(CLAMP(line * 0.75, 9, 13)), PANGO_WEIGHT_NORMAL,
                         scribe->scene->palette->text, align};
}

static void draw_result(const Scribe *scribe, Rect line, const char *label, const char *result)
{
    const Position *position = scene_subject(scribe->scene);
    ScribeStyle plain = panel_style(scribe, line.height, 0),
                bold = panel_style(scribe, line.height, 1);

    bold.weight = PANGO_WEIGHT_BOLD;
    if (!game_goes_on(position)) {
        g_autofree char *standing = standing_text(position);
        scribe_write(scribe, standing, line, bold);
        return;
    }
    scribe_write(scribe, result, line, bold);
    line.width -= scribe_measure(scribe, result, bold) + PADDING;
    scribe_write(scribe, label, line, plain);
}

Rect draw_evaluation_panel(const Scribe *scribe, Rect panel, const char *label, const char *result)
{
    const Palette *palette = scribe->scene->palette;
    gboolean has_terms = panel.height >= LOWEST_WITH_TERMS;
    double line = has_terms ? floor(MIN(panel.height / 6, TALLEST_LINE)) : TALLEST_LINE - 2;
    double heading = panel.height >= LOWEST_WITH_HEADING ? line : 2;

    if (!has_terms)
        panel.height = line;
    Rect terms = {panel.x + PADDING, panel.y + heading, panel.width - 2 * PADDING,
                  has_terms ? panel.height - heading - line - 2 : 0};
    Rect foot = {terms.x, panel.y + panel.height - line, terms.width, line};

    fill_rounded(scribe->cr, panel, 10, colour_faded(palette->text, 0.05));
    draw_result(scribe, foot, label, result);
    if (has_terms)
        fill_rounded(scribe->cr, (Rect){foot.x, foot.y - 1, foot.width, 1}, 0, palette->line);
    if (heading == line) {
        ScribeStyle style = panel_style(scribe, line, 0);
        style.weight = PANGO_WEIGHT_BOLD;
        scribe_write(scribe, _("Evaluation of this position"),
                     (Rect){terms.x, panel.y + 2, terms.width, line}, style);
    }
    return terms;
}
