#include "puzzles/maze/board/pieces.h"

/* The pieces are drawn in a square from -1 to 1. */
static void save_and_fit(cairo_t *cr, Rect area)
{
    save_and_transform(cr, rect_centre(area), area.width / 2, area.height / 2);
}

static void fill_oval(cairo_t *cr, Point centre, double half_width, double half_height,
                      Colour colour)
{
    save_and_transform(cr, centre, half_width, half_height);
    trace_circle(cr, (Point){0, 0}, 1);
    cairo_restore(cr);
    fill_path(cr, colour);
}

/* Its S is drawn, not written, so that it can be smaller than any text. */
void maze_draw_start(cairo_t *cr, const Palette *palette, Rect area)
{
    save_and_fit(cr, area);
    fill_circle(cr, (Point){0, 0}, 0.84, palette->paper);
    fill_circle(cr, (Point){0, 0}, 0.74, palette->series[2]);
    cairo_move_to(cr, 0.23, -0.28);
    cairo_curve_to(cr, 0.1, -0.46, -0.24, -0.42, -0.24, -0.2);
    cairo_curve_to(cr, -0.24, 0.04, 0.25, -0.05, 0.25, 0.19);
    cairo_curve_to(cr, 0.25, 0.43, -0.12, 0.46, -0.25, 0.27);
    stroke_path_round(cr, 0.16, palette->on_accent);
    cairo_restore(cr);
}

static void trace_pennant(cairo_t *cr)
{
    cairo_move_to(cr, -0.38, -0.68);
    cairo_curve_to(cr, -0.05, -0.84, 0.22, -0.46, 0.62, -0.62);
    cairo_line_to(cr, 0.62, 0.04);
    cairo_curve_to(cr, 0.22, 0.2, -0.05, -0.18, -0.38, -0.02);
    cairo_close_path(cr);
}

void maze_draw_flag(cairo_t *cr, const Palette *palette, Rect area, gboolean is_reached)
{
    Point top = {-0.4, -0.72}, foot = {-0.4, 0.68};
    save_and_fit(cr, area);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    trace_pennant(cr);
    trace_line(cr, top, foot);
    stroke_path_round(cr, 0.34, palette->paper);
    trace_pennant(cr);
    fill_path(cr, is_reached ? palette->success : palette->danger);
    trace_line(cr, top, foot);
    stroke_path_round(cr, 0.14, palette->text);
    cairo_restore(cr);
}

/* A mandarin orange on two feet. */
void maze_draw_figure(cairo_t *cr, const Palette *palette, Rect area, MazePose pose)
{
    Colour body = palette->series[1], feet = colour_mix(body, 0x000000ff, 0.35);
    save_and_fit(cr, area);
    fill_oval(cr, (Point){0, 0.72}, 0.52, 0.13, palette->shadow);
    cairo_translate(cr, 0, -2 * pose.jump - 0.06 * ABS(pose.stride));
    fill_circle(cr, (Point){0, 0.06}, 0.66, palette->paper);
    for (int side = -1; side <= 1; side += 2)
        fill_oval(cr, (Point){side * 0.27, 0.64 - 0.16 * MAX(0, side * pose.stride)}, 0.2, 0.12,
                  feet);
    cairo_move_to(cr, 0, -0.48);
    cairo_curve_to(cr, -0.06, -0.8, 0.2, -0.92, 0.44, -0.86);
    cairo_curve_to(cr, 0.42, -0.64, 0.24, -0.52, 0, -0.48);
    fill_path(cr, palette->success);
    fill_circle(cr, (Point){0, 0.06}, 0.58, body);
    for (int side = -1; side <= 1; side += 2) {
        Point eye = {side * 0.21 + 0.13 * pose.gaze.x, -0.02 + 0.12 * pose.gaze.y};
        fill_oval(cr, eye, 0.16, 0.19, 0xffffffff);
        fill_circle(cr, point_moved(eye, (Point){0.06 * pose.gaze.x, 0.07 * pose.gaze.y}), 0.09,
                    0x241f31ff);
    }
    cairo_restore(cr);
}
