/* The art of the balance and the table. */
#pragma once

#include "puzzles/coins/board/layout.h"

void draw_coin_table(cairo_t *cr, const Palette *palette, const CoinsLayout *layout);

/* Draws the plinth, the pillar and the dial. */
void draw_balance_stand(cairo_t *cr, const Palette *palette, const Balance *balance);

/* Draws the beam, with its needle and pans. */
void draw_balance_beam(cairo_t *cr, const Palette *palette, const Balance *balance, double tilt);

/* Draws the rays behind the false coin once it is found. */
void draw_rays(cairo_t *cr, const Palette *palette, Rect coin, double spread);
