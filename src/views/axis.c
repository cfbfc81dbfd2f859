#include "views/axis.h"

#include "views/view-context.h"

guint axis_round_step(double least)
{
    guint step = 1;
    for (guint turn = 0; step < least; turn++)
        step = turn % 3 == 1 ? step / 2 * 5 : step * 2;
    return step;
}

void axis_draw_grid_line(cairo_t *cr, const Palette *palette, Rect plot, double y, gboolean is_zero)
{
    view_fill(cr, (Rect){plot.x, y, plot.width, 1},
              is_zero ? palette->dim_text : colour_mix(palette->line, palette->paper, 0.55));
}
