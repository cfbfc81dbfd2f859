#pragma once

#include "board/board.h"

extern const Board jugs_board;

void jugs_draw(cairo_t *cr, const Scene *scene, Layer layer);
Thumbnail jugs_thumbnail(const Position *position);
void jugs_draw_thumbnail(cairo_t *cr, const Position *position, Rect area, const Palette *palette,
                         const char *font_family);
