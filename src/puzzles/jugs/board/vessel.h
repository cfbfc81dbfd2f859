/* One glass jug, wherever it is and however it leans. */
#pragma once

#include "paint/shapes.h"

typedef struct {
    Point base;   /* The middle of its bottom. */
    double angle; /* Clockwise, by less than a right angle. */
    double width, height;
    double depth; /* Of the water, were it upright. */
} Vessel;

/* Leans it to that side until the water reaches the lip, and puts the lip there. */
Vessel vessel_pouring(Vessel vessel, double side, Point lip);

/* From here on, it stands upright on the origin. */
void vessel_enter(cairo_t *cr, const Vessel *vessel);

Colour water_colour(const Palette *palette);
void vessel_draw_contents(cairo_t *cr, const Vessel *vessel, const Palette *palette);
void vessel_draw_wall(cairo_t *cr, const Vessel *vessel, double thickness, Colour colour);
