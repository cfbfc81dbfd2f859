#pragma once

#include "board/board.h"

void sliding_draw(cairo_t *cr, const Scene *scene, Layer layer);
