#pragma once

#include "board/board.h"

void langford_draw(cairo_t *cr, const Scene *scene, Layer layer);
