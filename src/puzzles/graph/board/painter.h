#pragma once

#include "board/board.h"

void graph_draw(cairo_t *cr, const Scene *scene, Layer layer);
