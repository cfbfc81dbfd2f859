#include "puzzles/tictactoe/board/strokes.h"

#define OVERSHOOT 0.17 /* A share of the distance between the end squares. */

Colour player_ink(const Palette *palette, Player player)
{
    Colour colour = palette->series[player == PLAYER_MAX ? 0 : 1];
    return palette->dark ? colour_mix(colour, palette->text, 0.3) : colour;
}

static void trace_part(cairo_t *cr, Point from, Point reach, double drawn)
{
    if (drawn <= 0)
        return;
    cairo_move_to(cr, from.x, from.y);
    cairo_rel_line_to(cr, reach.x * ease(MIN(drawn, 1)), reach.y * ease(MIN(drawn, 1)));
}

void stroke_mark(cairo_t *cr, Player player, Point centre, double size, double drawn, Colour colour)
{
    double thickness = MAX(size * 0.17, MIN(2, size * 0.24)), radius = (size - thickness) / 2;
    double arm = radius * 0.9;

    if (player == PLAYER_MAX) {
        trace_part(cr, (Point){centre.x - arm, centre.y - arm}, (Point){2 * arm, 2 * arm},
                   2 * drawn);
        trace_part(cr, (Point){centre.x + arm, centre.y - arm}, (Point){-2 * arm, 2 * arm},
                   2 * drawn - 1);
    } else if (drawn > 0) {
        cairo_arc_negative(cr, centre.x, centre.y, radius, -G_PI_2,
                           -G_PI_2 - 2 * G_PI * ease(MIN(drawn, 1)));
    }
    stroke_path_round(cr, thickness, colour);
}

void draw_whole_mark(cairo_t *cr, const Palette *palette, Player player, Point centre, double size)
{
    stroke_mark(cr, player, centre, size, 1, player_ink(palette, player));
}

void stroke_line(cairo_t *cr, Rect field, Squares line, double drawn, double thickness,
                 Colour colour)
{
    Point first = rect_centre(tictactoe_square_area(field, (guint)g_bit_nth_lsf(line, -1)));
    Point last = rect_centre(tictactoe_square_area(field, (guint)g_bit_nth_msf(line, -1)));
    Point span = {last.x - first.x, last.y - first.y};

    trace_part(cr, (Point){first.x - span.x * OVERSHOOT, first.y - span.y * OVERSHOOT},
               (Point){span.x * (1 + 2 * OVERSHOOT), span.y * (1 + 2 * OVERSHOOT)}, drawn);
    stroke_path_round(cr, thickness, colour);
}

void stroke_grid(cairo_t *cr, Rect field, double thickness, Colour colour)
{
    for (guint line = 1; line < 3; line++) {
        double offset = field.width * line / 3 - thickness / 2;
        cairo_rectangle(cr, round(field.x + offset), round(field.y), thickness, field.height);
        cairo_rectangle(cr, round(field.x), round(field.y + offset), field.width, thickness);
    }
    fill_path(cr, colour);
}

gboolean noughts_has_line(Noughts noughts, Squares line)
{
    return (noughts.marks[PLAYER_MAX] & line) == line || (noughts.marks[PLAYER_MIN] & line) == line;
}
