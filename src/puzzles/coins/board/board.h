#pragma once

#include "board/board.h"

extern const Board coins_board;

void coins_draw(cairo_t *cr, const Scene *scene, Layer layer);
Thumbnail coins_thumbnail(const Position *position);
void coins_draw_thumbnail(cairo_t *cr, const Position *position, Rect area, const Palette *palette,
                          const char *font_family);
