#include "puzzles/river/board/sketch.h"

#include <stdlib.h>

#define OUTLINE 0x2b2230ff
#define OUTLINE_WIDTH 1.7
#define LINE_WIDTH 2.2
#define HALO_WIDTH 5

static Point read_point(const char **at)
{
    char *end = NULL;
    double x = (double)strtol(*at, &end, 10);
    double y = (double)strtol(end, &end, 10);
    *at = end;
    return (Point){x, y};
}

static void trace_ellipse(cairo_t *cr, Point centre, Point radii)
{
    save_and_transform(cr, centre, radii.x, radii.y);
    trace_circle(cr, (Point){0, 0}, 1);
    cairo_close_path(cr);
    cairo_restore(cr);
}

static void trace_quadratic(cairo_t *cr, Point control, Point end)
{
    Point start;
    cairo_get_current_point(cr, &start.x, &start.y);
    cairo_curve_to(cr, (start.x + 2 * control.x) / 3, (start.y + 2 * control.y) / 3,
                   (end.x + 2 * control.x) / 3, (end.y + 2 * control.y) / 3, end.x, end.y);
}

static void trace(cairo_t *cr, const char *path)
{
    while (*path != '\0') {
        char command = *path++;
        if (command == 'Z')
            cairo_close_path(cr);
        if (command == 'Z' || command == ' ')
            continue;

        Point point = read_point(&path);
        if (command == 'M')
            cairo_move_to(cr, point.x, point.y);
        else if (command == 'L')
            cairo_line_to(cr, point.x, point.y);
        else if (command == 'Q')
            trace_quadratic(cr, point, read_point(&path));
        else
            trace_ellipse(cr, point, read_point(&path));
    }
}

void sketch_draw_halo(cairo_t *cr, const Shape *shapes, Colour colour)
{
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    for (const Shape *shape = shapes; shape->style != END_OF_SHAPES; shape++)
        trace(cr, shape->path);
    stroke_path_round(cr, HALO_WIDTH, colour);
}

void sketch_draw(cairo_t *cr, const Shape *shapes, Colour tint)
{
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    for (const Shape *shape = shapes; shape->style != END_OF_SHAPES; shape++) {
        trace(cr, shape->path);
        set_colour(cr, shape->colour == TINT ? tint : shape->colour);
        if (shape->style != STROKED)
            cairo_fill_preserve(cr);
        if (shape->style == OUTLINED)
            set_colour(cr, OUTLINE);
        cairo_set_line_width(cr, shape->style == STROKED ? LINE_WIDTH : OUTLINE_WIDTH);
        if (shape->style != FILLED)
            cairo_stroke(cr);
        cairo_new_path(cr);
    }
}
