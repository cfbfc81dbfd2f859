#pragma once

#include "board/board.h"

void coins_draw(cairo_t *cr, const Scene *scene, Layer layer);
