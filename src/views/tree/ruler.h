/* The depths, or the players, down the left edge of a tree. */
#pragma once

#include "views/tree/scene.h"

/* An estimate of a label's width in units, which is enough for the widest common fonts. */
double tree_text_width(const char *text);

/* The ruler's width in units, if no row is deeper than `depth`. */
double tree_ruler_width(const Recording *recording, guint depth);

/* Names the rows from `top` to just before `bottom`. `width` is in pixels. */
void tree_ruler_draw(cairo_t *cr, const ViewContext *context, const TreeGrid *grid, guint top,
                     guint bottom, double width);
