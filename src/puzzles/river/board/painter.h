#pragma once

#include "board/board.h"

void river_draw(cairo_t *cr, const Scene *scene, Layer layer);
