/* Draws thousands of thin lines of one colour on an image, in a small fraction of the time that
 * cairo takes to stroke them. */
#pragma once

#include "paint/shapes.h"

/* A line that ends with no width is a triangle, such as an arrowhead. */
typedef struct {
    Point from, to;
    double from_width, to_width;
} BatchLine;

/* Whether `cr` draws pixels. SVG and PDF need real strokes. */
gboolean draws_on_image(cairo_t *cr);

/* `lines` holds BatchLine. `cr` must draw on an image, without rotating or stretching. Drawing the
 * same lines as last time only copies pixels. */
void draw_line_batch(cairo_t *cr, const GArray *lines, Colour colour);
