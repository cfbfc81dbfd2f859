#pragma once

#include "board/game/game-painter.h"

extern const Board tictactoe_board;

void tictactoe_draw(cairo_t *cr, const Scene *scene, Layer layer);
Thumbnail tictactoe_thumbnail(const Position *position);
void tictactoe_draw_thumbnail(cairo_t *cr, const Position *position, Rect area,
                              const Palette *palette, const char *font_family);

/* The evaluation of the position on the board: each player's open lines, and the result. */
void tictactoe_draw_panel(const GamePainter *painter, Rect panel);
