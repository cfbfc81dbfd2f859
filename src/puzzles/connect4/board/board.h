#pragma once

#include "board/game/game-painter.h"

extern const Board connect4_board;

void connect4_draw(cairo_t *cr, const Scene *scene, Layer layer);
Thumbnail connect4_thumbnail(const Position *position);
void connect4_draw_thumbnail(cairo_t *cr, const Position *position, Rect area,
                             const Palette *palette, const char *font_family);

/* The evaluation of the position on the board, as a table of its terms. */
void connect4_draw_panel(const GamePainter *painter, Rect panel);
