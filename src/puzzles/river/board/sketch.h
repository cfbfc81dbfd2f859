/* Small drawings written as data. */
#pragma once

#include "paint/shapes.h"

typedef enum {
    PEN_END,
    PEN_SOLID, /* Filled and outlined. */
    PEN_FLAT,  /* Only filled. */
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

/* The list ends with PEN_END. */
void sketch_draw(cairo_t *cr, const Shape *shapes, Colour tint);
/* A rim that goes under it, to part it from a ground of its own shade. */
void sketch_draw_halo(cairo_t *cr, const Shape *shapes, Colour colour);
