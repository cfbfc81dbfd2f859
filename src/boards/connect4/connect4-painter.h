#pragma once

#include "boards/board.h"

void connect4_draw(cairo_t *cr, const Scene *scene, Layer layer);
