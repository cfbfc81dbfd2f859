#pragma once

#include "board/board.h"

Thumbnail tictactoe_thumbnail(const Position *position);
void tictactoe_draw_thumbnail(cairo_t *cr, const Position *position, Rect area,
                              const Palette *palette, const char *font_family);
