/* The art of the balance and the table. */
#pragma once

#include "puzzles/coins/board/layout.h"

void draw_coin_table(cairo_t *cr, const Palette *palette, const CoinsLayout *layout);

/* The plinth, the pillar and the dial. */
void draw_balance_stand(cairo_t *cr, const Palette *palette, const Balance *balance);

/* The beam, with its needle and pans. */
void draw_balance_beam(cairo_t *cr, const Palette *palette, const Balance *balance, double tilt);

/* Behind the false coin. */
void draw_rays(cairo_t *cr, const Palette *palette, Rect coin, double spread);
