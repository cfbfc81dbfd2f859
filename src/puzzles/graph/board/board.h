#pragma once

#include "board/board.h"

extern const Board graph_board;

void graph_draw(cairo_t *cr, const Scene *scene, Layer layer);
Thumbnail graph_thumbnail(const Position *position);
void graph_draw_thumbnail(cairo_t *cr, const Position *position, Rect area, const Palette *palette,
                          const char *font_family);

extern const Tool graph_tools[];
void graph_interpret_edit(const Scene *scene, const Input *input, Intent *intent);
