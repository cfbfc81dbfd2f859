/* The words in the sky: the name of each bank, and under it a note that explains the puzzle. */
#pragma once

#include "board/board.h"

void headings_draw(cairo_t *cr, const Scene *scene, const Position *shown, Rect area);
