#pragma once

#include "board/board.h"

void connect4_draw(cairo_t *cr, const Scene *scene, Layer layer);
