#pragma once

#include "boards/board.h"

void coins_draw(cairo_t *cr, const Scene *scene, Layer layer);
