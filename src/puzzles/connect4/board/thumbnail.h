#pragma once

#include "board/board.h"

Thumbnail connect4_thumbnail(const Position *position);
void connect4_draw_thumbnail(cairo_t *cr, const Position *position, Rect area,
                             const Palette *palette, const char *font_family);
