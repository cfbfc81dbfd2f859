/* A state of a graph, small: the name of its node. */
#pragma once

#include "board/board.h"

Thumbnail graph_thumbnail(const Position *position);
void graph_draw_thumbnail(cairo_t *cr, const Position *position, Rect area, const Palette *palette,
                          const char *font_family);
