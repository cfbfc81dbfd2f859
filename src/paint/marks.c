#include "paint/marks.h"

#include <math.h>

Colour mark_colour(const Palette *palette, Mark mark)
{
    const Colour colours[] = {
        [MARK_NONE] = palette->line,         [MARK_PRUNED] = palette->danger,
        [MARK_EXPANDED] = palette->dim_text, [MARK_FRONTIER] = palette->warning,
        [MARK_SOLUTION] = palette->accent,
    };
    return colours[mark];
}

void draw_mark_under(cairo_t *cr, const Palette *palette, Frame frame, Mark mark)
{
    double tint = mark == MARK_EXPANDED ? 0.16 : mark == MARK_SOLUTION ? 0.1 : 0;
    fill_rounded(cr, frame.area, frame.radius,
                 colour_mix(palette->paper, mark_colour(palette, mark), tint));
}

static void strike_out(cairo_t *cr, const Palette *palette, Frame frame)
{
    Rect area = rect_grown(frame.area, -0.29 * frame.radius);
    fill_rounded(cr, frame.area, frame.radius, colour_faded(palette->paper, 0.47));
    stroke_rounded(cr, frame.area, frame.radius, frame.weight, palette->line);
    trace_line(cr, (Point){area.x, area.y + area.height}, (Point){area.x + area.width, area.y});
    stroke_path(cr, 1.4 * frame.weight, palette->danger);
}

void draw_mark_over(cairo_t *cr, const Palette *palette, Frame frame, Mark mark)
{
    double weight = frame.weight * (mark == MARK_SOLUTION ? 2.6 : mark == MARK_FRONTIER ? 2 : 1.2);
    if (mark == MARK_PRUNED) {
        strike_out(cr, palette, frame);
        return;
    }
    trace_rounded(cr, frame.area, frame.radius);
    stroke_path_dashed(cr, weight, mark == MARK_FRONTIER ? 2 * weight : 0, 1.3 * weight,
                       mark_colour(palette, mark));
}

void draw_halo(cairo_t *cr, const Palette *palette, Frame frame)
{
    double gap = 4.5 * frame.weight;
    stroke_rounded(cr, rect_grown(frame.area, gap), frame.radius + gap, 3 * frame.weight,
                   palette->highlight);
}

Colour twin_colour(const Palette *palette)
{
    return palette->success;
}

void stroke_twin_link(cairo_t *cr, const Palette *palette, double weight)
{
    stroke_path_dashed(cr, 1.6 * weight, 4.5 * weight, 3 * weight, twin_colour(palette));
}

void draw_cross(cairo_t *cr, const Palette *palette, Rect square)
{
    trace_cross(cr, rect_centre(square), square.height * 0.33);
    stroke_path_round(cr, MAX(1, square.height * 0.2), palette->danger);
}

double visit_number_width(guint number, double height)
{
    return height * (0.92 + 0.49 * floor(log10(MAX(1, number)) + 1));
}

void draw_visit_number(cairo_t *cr, const Palette *palette, const char *font_family, guint number,
                       Point centre, double height, Mark mark)
{
    g_autoptr(PangoLayout) lettering =
        lettering_new(cr, font_family, height * VISIT_NUMBER_TEXT_SHARE, PANGO_WEIGHT_BOLD);
    double width = visit_number_width(number, height);
    g_autofree char *text = g_strdup_printf("#%u", number);
    gboolean solved = mark == MARK_SOLUTION;

    fill_rounded(cr, rect_centred(centre, width, height), height / 2,
                 solved ? palette->accent : palette->text);
    draw_centred(cr, lettering, text, centre, solved ? palette->on_accent : palette->paper);
}

void draw_visit_key(cairo_t *cr, const Palette *palette, Rect area)
{
    draw_visit_number(cr, palette, NULL, 1, rect_centre(area), area.height, MARK_NONE);
}

void draw_twin_key(cairo_t *cr, const Palette *palette, Rect area)
{
    double middle = rect_centre(area).y;
    trace_line(cr, (Point){area.x + 4, middle}, (Point){area.x + area.width, middle});
    stroke_twin_link(cr, palette, 1);
    fill_arrowhead(cr, (Point){area.x + 4, middle}, (Point){-1, 0}, 7, twin_colour(palette));
}
