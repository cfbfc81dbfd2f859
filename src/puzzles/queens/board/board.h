#pragma once

#include "board/board.h"

extern const Board queens_board;

void queens_draw(cairo_t *cr, const Scene *scene, Layer layer);
Thumbnail queens_thumbnail(const Position *position);
void queens_draw_thumbnail(cairo_t *cr, const Position *position, Rect area, const Palette *palette,
                           const char *font_family);
