#pragma once

#include "board/board.h"

extern const Board sliding_board;

void sliding_draw(cairo_t *cr, const Scene *scene, Layer layer);
Thumbnail sliding_thumbnail(const Position *position);
void sliding_draw_thumbnail(cairo_t *cr, const Position *position, Rect area,
                            const Palette *palette, const char *font_family);
