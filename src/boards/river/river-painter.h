#pragma once

#include "boards/board.h"

void river_draw(cairo_t *cr, const Scene *scene, Layer layer);
