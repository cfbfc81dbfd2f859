/* One glass jug, at any place and any tilt. */
#pragma once

#include "paint/shapes.h"

typedef struct {
    Point base;   /* The middle of its bottom. */
    double angle; /* Clockwise, by less than a right angle. */
    double width, height;
    double depth; /* The depth that the water would have upright. */
} Vessel;

/* Tilts the jug to that side until the water reaches the lip, and moves the lip to `lip`. */
Vessel vessel_pouring(Vessel vessel, double side, Point lip);

/* Transforms `cr` so that the jug stands upright on the origin. */
void vessel_transform(cairo_t *cr, const Vessel *vessel);

Colour water_colour(const Palette *palette);
void vessel_draw_contents(cairo_t *cr, const Vessel *vessel, const Palette *palette);
void vessel_draw_wall(cairo_t *cr, const Vessel *vessel, double thickness, Colour colour);
