#pragma once

#include "board/board.h"

Thumbnail jugs_thumbnail(const Position *position);
void jugs_draw_thumbnail(cairo_t *cr, const Position *position, Rect area, const Palette *palette,
                         const char *font_family);
