#pragma once

#include "boards/board.h"

void gametree_draw(cairo_t *cr, const Scene *scene, Layer layer);

/* "Alpha-beta reads 5 of 8 leaves"; NULL while that would give a search away. */
char *gametree_tally(const Scene *scene);
