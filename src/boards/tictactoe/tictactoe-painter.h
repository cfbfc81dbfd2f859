#pragma once

#include "boards/board.h"

void tictactoe_draw(cairo_t *cr, const Scene *scene, Layer layer);
