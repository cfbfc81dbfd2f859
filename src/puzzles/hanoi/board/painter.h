#pragma once

#include "board/board.h"

void hanoi_draw(cairo_t *cr, const Scene *scene, Layer layer);
