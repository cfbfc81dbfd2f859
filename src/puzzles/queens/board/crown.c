#include "puzzles/queens/board/art.h"

#define SMALLEST_CROWN 11
#define SMALLEST_DETAILED 22
#define PEARL_RADIUS 0.048

/* These are measured from the centre of the square, in lengths of its side. */
static const Point peaks[] = {
    {-0.335, -0.17}, {-0.18, -0.27}, {0, -0.31}, {0.18, -0.27}, {0.335, -0.17}};
static const Point valleys[] = {{-0.165, 0.03}, {-0.06, 0}, {0.06, 0}, {0.165, 0.03}};

static void trace_three_points(cairo_t *cr)
{
    static const Point corners[] = {{-0.42, -0.28}, {-0.18, 0},   {0, -0.38},   {0.18, 0},
                                    {0.42, -0.28},  {0.31, 0.33}, {-0.31, 0.33}};
    for (gsize i = 0; i < G_N_ELEMENTS(corners); i++)
        cairo_line_to(cr, corners[i].x, corners[i].y);
    cairo_close_path(cr);
}

static void trace_five_points(cairo_t *cr)
{
    for (gsize i = 0; i < G_N_ELEMENTS(peaks); i++) {
        cairo_line_to(cr, peaks[i].x, peaks[i].y);
        if (i < G_N_ELEMENTS(valleys))
            cairo_line_to(cr, valleys[i].x, valleys[i].y);
    }
    cairo_line_to(cr, 0.225, 0.19);
    cairo_line_to(cr, 0.25, 0.31);
    cairo_curve_to(cr, 0.12, 0.35, -0.12, 0.35, -0.25, 0.31);
    cairo_line_to(cr, -0.225, 0.19);
    cairo_close_path(cr);
    for (gsize i = 0; i < G_N_ELEMENTS(peaks); i++)
        trace_circle(cr, peaks[i], PEARL_RADIUS);
}

static void draw_band(cairo_t *cr, Colour colour)
{
    cairo_move_to(cr, -0.2, 0.2);
    cairo_curve_to(cr, -0.1, 0.17, 0.1, 0.17, 0.2, 0.2);
    stroke_path(cr, 0.035, colour);
}

void draw_crown(cairo_t *cr, Point centre, double side, CrownColours colours, double opacity)
{
    save_and_transform(cr, centre, side, side);
    begin_fade(cr, (Rect){-0.75, -0.75, 1.5, 1.5}, opacity);
    if (side < SMALLEST_CROWN)
        trace_circle(cr, (Point){0, 0}, 0.45);
    else if (side < SMALLEST_DETAILED)
        trace_three_points(cr);
    else
        trace_five_points(cr);

    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_width(cr, MAX(0.05, 1.6 / side));
    set_colour(cr, colours.outline);
    cairo_stroke_preserve(cr);
    fill_path(cr, colours.body);
    if (side >= SMALLEST_DETAILED)
        draw_band(cr, colours.band);
    end_fade(cr, opacity);
    cairo_restore(cr);
}
