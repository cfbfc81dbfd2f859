/* Small drawings written as data. */
#pragma once

#include "paint/shapes.h"

typedef enum {
    END_OF_SHAPES,
    OUTLINED, /* Filled, with a dark outline. */
    FILLED,   /* Filled, with no outline. */
    STROKED,
} ShapeStyle;

/* Stands for the colour that the caller gives. */
#define TINT ((Colour)1)

/* The path has whole numbers after the SVG commands M, L, Q and Z, and after O for an ellipse: its
 * centre, then its two radii. */
typedef struct {
    ShapeStyle style;
    Colour colour;
    const char *path;
} Shape;

/* The list ends with a zeroed Shape. */
void sketch_draw(cairo_t *cr, const Shape *shapes, Colour tint);
/* Draws an outline to go under the sketch, which sets it off from a background of its own shade. */
void sketch_draw_halo(cairo_t *cr, const Shape *shapes, Colour colour);
