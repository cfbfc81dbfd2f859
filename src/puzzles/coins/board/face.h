/* How a coin shows what is known of it: a point down if it may be heavier, a point up if it may be
 * lighter, and neither if it is genuine. Each kind has its own metal as well. */
#pragma once

#include "board/board.h"
#include "puzzles/coins/rules.h"

typedef struct {
    Suspicion was, is;
    double changed;   /* From the one to the other. */
    Suspicion struck; /* What the weighing on show rules out. */
    gboolean lit;
} CoinFace;

/* For marks and text on the background, rather than on a coin. */
Colour suspicion_colour(const Palette *palette, Suspicion suspicion);

void fill_disc(cairo_t *cr, Rect place, Colour colour);

/* `weight` is HEAVIER or LIGHTER. */
void fill_weight_mark(cairo_t *cr, Point centre, Suspicion weight, double height, Colour colour);

void draw_coin_face(cairo_t *cr, const Palette *palette, Rect place, CoinFace face);

/* For the key: it has no number, so its marks are larger. */
void draw_coin_sample(cairo_t *cr, const Palette *palette, Rect place, Suspicion suspicion);

/* It changes the size of the lettering to suit the coin. */
void draw_coin_number(cairo_t *cr, PangoLayout *lettering, Rect place, guint coin, Colour colour);
Colour coin_ink(const Palette *palette, CoinFace face);

/* Centred on its capitals, so that labels in a row share a baseline, and narrowed if need be. */
void draw_squeezed(cairo_t *cr, PangoLayout *lettering, const char *text, Point centre,
                   double width, Colour colour);
