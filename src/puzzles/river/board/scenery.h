/* The landscape and the boat: by day in the light style, and at dusk in the dark one. */
#pragma once

#include "puzzles/river/board/motion.h"

void scenery_draw(cairo_t *cr, const RiverLayout *layout, const Palette *palette);

/* The passengers are drawn after the boat's inside, and before its side. */
void boat_draw_inside(cairo_t *cr, const RiverLayout *layout, const Motion *motion);
void boat_draw_side(cairo_t *cr, const RiverLayout *layout, const Motion *motion,
                    const Palette *palette);

/* Draws two banks with a strip of water between them, and the boat moored at one. */
void scenery_draw_miniature(cairo_t *cr, Rect area, double water_width, gboolean boat_at_start,
                            const Palette *palette);

/* Draws a figure that stands on `feet`, `height` tall and about two thirds as wide. */
void figure_draw(cairo_t *cr, const Scene *scene, Figure figure, Point feet, double height,
                 gboolean faces_left);
