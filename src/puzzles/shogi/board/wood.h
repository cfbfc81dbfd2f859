/* The wood of the board and the stands. */
#pragma once

#include "paint/shapes.h"

Colour wood_colour(const Palette *palette);
/* For lines and text on the wood. */
Colour wood_ink(const Palette *palette);

/* A slab whose grain runs along its longer side. `shade` darkens it, from 0 to 1. */
void draw_wood(cairo_t *cr, const Palette *palette, Rect area, double radius, double shade);
