#pragma once

#include "board/board.h"

void tictactoe_draw(cairo_t *cr, const Scene *scene, Layer layer);
