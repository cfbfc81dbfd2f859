#pragma once

#include "board/board.h"

extern const Board hanoi_board;

void hanoi_draw(cairo_t *cr, const Scene *scene, Layer layer);
Thumbnail hanoi_thumbnail(const Position *position);
void hanoi_draw_thumbnail(cairo_t *cr, const Position *position, Rect area, const Palette *palette,
                          const char *font_family);
