/* Small pictures kept as pixels, since a view draws the same hundreds on every frame. */
#pragma once

#include "paint/shapes.h"

typedef struct Stamps Stamps;

Stamps *stamps_new(void);
void stamps_free(Stamps *stamps);

/* Call it when anything changes that the keys leave out. `scale_factor` is the screen's. */
void stamps_reset(Stamps *stamps, int scale_factor);

/* Paints within `area`, whose place is given to the pixel. */
typedef void (*StampPainter)(cairo_t *cr, Rect area, const void *subject);

/* The key must settle the picture and its size. With NULL stamps it is painted afresh, as vectors.
 */
void stamps_draw(Stamps *stamps, cairo_t *cr, const GString *key, Rect area, StampPainter paint,
                 const void *subject);
