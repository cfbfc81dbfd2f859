#pragma once

#include "board/board.h"

extern const Board langford_board;

void langford_draw(cairo_t *cr, const Scene *scene, Layer layer);
Thumbnail langford_thumbnail(const Position *position);
void langford_draw_thumbnail(cairo_t *cr, const Position *position, Rect area,
                             const Palette *palette, const char *font_family);

/* A pair in the tray goes in the first gap. A slot names no number, so it stands for going back to
 * that slot and trying the next number there. NULL if there is no such state. */
Position *langford_item_position(const Scene *scene, ItemId item);
