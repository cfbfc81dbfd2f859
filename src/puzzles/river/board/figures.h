#pragma once

#include "board/board.h"
#include "puzzles/river/rules.h"

/* Standing on `feet`, `height` tall and about two thirds as wide. */
void figure_draw(cairo_t *cr, const Scene *scene, Figure figure, Point feet, double height,
                 gboolean faces_left);
