#pragma once

#include "board/board.h"

extern const Board gametree_board;

Thumbnail gametree_thumbnail(const Position *position);
void gametree_draw_thumbnail(cairo_t *cr, const Position *position, Rect area,
                             const Palette *palette, const char *font_family);
