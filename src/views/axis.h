/* The parts of an axis that the charts share. */
#pragma once

#include "paint/shapes.h"

/* Rounds up to 1, 2, 5, 10, 20 and so on. */
guint axis_round_step(double least);

/* Draws a line across the plot. The line at zero is darker. */
void axis_draw_grid_line(cairo_t *cr, const Palette *palette, Rect plot, double y,
                         gboolean is_zero);
