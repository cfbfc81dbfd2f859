/* Small drawings written as data. */
#pragma once

#include "paint/shapes.h"

typedef enum {
    PEN_END,
    PEN_SOLID, /* Filled, with a dark outline. */
    PEN_FLAT,  /* Filled, with no outline. */
    PEN_LINE,
} Pen;

/* Stands for the colour that the caller gives. */
#define TINT ((Colour)1)

/* The path has whole numbers after the SVG commands M, L, Q and Z, and after O for an ellipse: its
 * centre, then its two radii. */
typedef struct {
    Pen pen;
    Colour colour;
    const char *path;
} Shape;

/* The list ends with a zeroed Shape. */
void sketch_draw(cairo_t *cr, const Shape *shapes, Colour tint);
/* Draws an outline to go under the sketch, which sets it off from a background of its own shade. */
void sketch_draw_halo(cairo_t *cr, const Shape *shapes, Colour colour);
