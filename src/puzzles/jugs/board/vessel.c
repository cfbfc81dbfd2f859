#include "puzzles/jugs/board/vessel.h"

#include <math.h>

#define STEEPEST (G_PI / 2 * 0.98)
/* In widths. */
#define CORNER 0.14
#define FLARE 0.07

static Point to_scene(const Vessel *vessel, double x, double y)
{
    double c = cos(vessel->angle), s = sin(vessel->angle);
    return (Point){vessel->base.x + x * c - y * s, vessel->base.y + x * s + y * c};
}

/* Seen from the side, the water is a trapezium while it covers the bottom, and then a triangle. */
Vessel vessel_pouring(Vessel vessel, double side, Point lip)
{
    double width = vessel.width, height = vessel.height, depth = vessel.depth;
    double angle = depth >= height / 2 ? atan2(2 * (height - depth), width)
                                       : atan2(height * height, 2 * width * depth);
    vessel.angle = side * MIN(angle, STEEPEST);
    Point now = to_scene(&vessel, side * width / 2, -height);
    vessel.base = (Point){vessel.base.x + lip.x - now.x, vessel.base.y + lip.y - now.y};
    return vessel;
}

static double surface(const Vessel *vessel)
{
    double slope = tan(fabs(vessel->angle));
    if (slope * vessel->width / 2 <= vessel->depth)
        return to_scene(vessel, 0, -vessel->depth).y;
    return to_scene(vessel, copysign(vessel->width / 2, vessel->angle),
                    -sqrt(2 * vessel->width * vessel->depth * slope))
        .y;
}

void vessel_transform(cairo_t *cr, const Vessel *vessel)
{
    cairo_translate(cr, vessel->base.x, vessel->base.y);
    cairo_rotate(cr, vessel->angle);
}

static void trace(cairo_t *cr, const Vessel *vessel)
{
    double half = vessel->width / 2, top = -vessel->height;
    double corner = vessel->width * CORNER, flare = vessel->width * FLARE;

    cairo_save(cr);
    vessel_transform(cr, vessel);
    cairo_move_to(cr, -half - flare, top);
    cairo_curve_to(cr, -half, top + flare / 2, -half, top + flare, -half, top + 2 * flare);
    cairo_arc_negative(cr, corner - half, -corner, corner, G_PI, G_PI / 2);
    cairo_arc_negative(cr, half - corner, -corner, corner, G_PI / 2, 0);
    cairo_line_to(cr, half, top + 2 * flare);
    cairo_curve_to(cr, half, top + flare, half, top + flare / 2, half + flare, top);
    cairo_restore(cr);
}

Colour water_colour(const Palette *palette)
{
    return colour_mix(palette->paper, palette->series[0],
                      palette->high_contrast ? 0.62
                      : palette->dark        ? 0.85
                                             : 0.58);
}

void vessel_draw_contents(cairo_t *cr, const Vessel *vessel, const Palette *palette)
{
    double reach = vessel->width + vessel->height;
    cairo_save(cr);
    trace(cr, vessel);
    set_colour(cr, colour_mix(palette->paper, palette->piece, 0.4));
    cairo_fill_preserve(cr);
    cairo_clip(cr);
    if (vessel->depth > 0) {
        cairo_rectangle(cr, vessel->base.x - reach, surface(vessel), 2 * reach, 2 * reach);
        fill_path(cr, water_colour(palette));
    }
    cairo_restore(cr);
}

void vessel_draw_wall(cairo_t *cr, const Vessel *vessel, double thickness, Colour colour)
{
    trace(cr, vessel);
    stroke_path_round(cr, thickness, colour);
}
