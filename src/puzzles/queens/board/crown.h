/* The figure of a queen. */
#pragma once

#include "paint/shapes.h"

typedef struct {
    Colour body;
    Colour outline;
    Colour band;
} CrownColours;

/* For a square of this side. Where that is too small for a crown, it is a dot. */
void draw_crown(cairo_t *cr, Point centre, double side, CrownColours colours, double opacity);
