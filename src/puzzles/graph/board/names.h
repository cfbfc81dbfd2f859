/* Measures and draws the names of nodes. A long name takes several lines. */
#pragma once

#include "paint/shapes.h"

/* These are in font sizes. */
#define WIDEST_NAME 12
#define NAME_LINE_HEIGHT 1.2

typedef struct {
    double width; /* Of the widest line. */
    guint lines;
} NameShape;

/* Widths are generous estimates in font sizes, since hit testing has no fonts to measure with. */
double bold_width(const char *text);
NameShape name_shape(const char *name);

/* A line that is wider than `room` shrinks, though not below `least_size`, before it is cut. */
void name_draw(cairo_t *cr, PangoLayout *lettering, const char *name, Point centre, double room,
               double least_size, Colour ink);
