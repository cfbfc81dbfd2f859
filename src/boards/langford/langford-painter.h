#pragma once

#include "boards/board.h"

void langford_draw(cairo_t *cr, const Scene *scene, Layer layer);
