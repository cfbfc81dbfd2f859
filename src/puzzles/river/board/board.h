#pragma once

#include "board/board.h"

extern const Board missionaries_board;
extern const Board couples_board;
extern const Board farmer_board;

void river_draw(cairo_t *cr, const Scene *scene, Layer layer);
Thumbnail river_thumbnail(const Position *position);
void river_draw_thumbnail(cairo_t *cr, const Position *position, Rect area, const Palette *palette,
                          const char *font_family);
