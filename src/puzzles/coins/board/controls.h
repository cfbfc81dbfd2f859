/* The words on the board: the buttons, the key, the secret and the count of weighings. */
#pragma once

#include "puzzles/coins/board/motion.h"

char *coins_describe_secret(const Belief *belief);
void coins_draw_controls(cairo_t *cr, const CoinsMotion *motion);

/* Rings the secret coin, with a triangle for its weight. */
void draw_secret_ring(cairo_t *cr, const Palette *palette, Rect coin, Suspicion weight);
