#pragma once

#include "boards/board.h"

void jugs_draw(cairo_t *cr, const Scene *scene, Layer layer);
