#pragma once

#include "board/board.h"

void jugs_draw(cairo_t *cr, const Scene *scene, Layer layer);
