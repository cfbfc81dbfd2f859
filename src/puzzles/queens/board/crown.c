#include "puzzles/queens/board/crown.h"

#define SMALLEST_CROWN 11
#define SMALLEST_DETAILED 22
#define PEARL_RADIUS 0.048

/* In sides of the square, from its centre. */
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
    for (gsize i = 0; i < G_N_ELEMENTS(peaks); i++) {
        cairo_new_sub_path(cr);
        cairo_arc(cr, peaks[i].x, peaks[i].y, PEARL_RADIUS, 0, 2 * G_PI);
    }
}

static void draw_band(cairo_t *cr, Colour colour)
{
    cairo_move_to(cr, -0.2, 0.2);
    cairo_curve_to(cr, -0.1, 0.17, 0.1, 0.17, 0.2, 0.2);
    cairo_set_line_width(cr, 0.035);
    set_colour(cr, colour);
    cairo_stroke(cr);
}

static void draw_solid(cairo_t *cr, double side, CrownColours colours)
{
    if (side < SMALLEST_CROWN)
        cairo_arc(cr, 0, 0, 0.45, 0, 2 * G_PI);
    else if (side < SMALLEST_DETAILED)
        trace_three_points(cr);
    else
        trace_five_points(cr);

    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_width(cr, MAX(0.05, 1.6 / side));
    set_colour(cr, colours.outline);
    cairo_stroke_preserve(cr);
    set_colour(cr, colours.body);
    cairo_fill(cr);
    if (side >= SMALLEST_DETAILED)
        draw_band(cr, colours.band);
}

void draw_crown(cairo_t *cr, Point centre, double side, CrownColours colours, double opacity)
{
    cairo_save(cr);
    cairo_translate(cr, centre.x, centre.y);
    cairo_scale(cr, side, side);
    cairo_new_path(cr);
    if (opacity < 1) {
        /* It fades as a whole, or the outline would show through. The clip keeps that cheap. */
        cairo_rectangle(cr, -0.75, -0.75, 1.5, 1.5);
        cairo_clip(cr);
        cairo_push_group(cr);
        draw_solid(cr, side, colours);
        cairo_pop_group_to_source(cr);
        cairo_paint_with_alpha(cr, opacity);
    } else {
        draw_solid(cr, side, colours);
    }
    cairo_restore(cr);
}
