#pragma once

#include "board/board.h"

void queens_draw(cairo_t *cr, const Scene *scene, Layer layer);
