#pragma once

#include "boards/board.h"

void hanoi_draw(cairo_t *cr, const Scene *scene, Layer layer);
