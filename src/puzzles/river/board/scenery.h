/* The landscape and the boat: by day in the light style, and at dusk in the dark one. */
#pragma once

#include "puzzles/river/board/motion.h"

void scenery_draw(cairo_t *cr, const RiverLayout *layout, const Palette *palette);

/* The passengers are drawn after the boat's inside, which shows its seats, and before its side. */
void boat_draw_inside(cairo_t *cr, const RiverLayout *layout, const Motion *motion);
void boat_draw_side(cairo_t *cr, const RiverLayout *layout, const Motion *motion,
                    const Palette *palette);

/* Fills `area` with water, draws the banks on it, and moors the boat below one of them. */
void scenery_draw_miniature(cairo_t *cr, Rect area, const Rect banks[2], Bank boat,
                            const Palette *palette);

/* Draws a figure that stands on `feet`, `height` tall and about two thirds as wide. */
void figure_draw(cairo_t *cr, const Scene *scene, Figure figure, Point feet, double height,
                 gboolean faces_left);

/* Draws only the head of a figure, which can be recognised at a far smaller size. */
void figure_draw_head(cairo_t *cr, const Palette *palette, Role role, Rect area);
