/* How a coin shows what is known of it: a triangle that points down if it may be heavier, one that
 * points up if it may be lighter, and neither if it is genuine. Each has its own metal too. */
#pragma once

#include "board/board.h"
#include "puzzles/coins/rules.h"

typedef struct {
    Suspicion was, is;
    double changed;   /* The progress from `was` to `is`. */
    Suspicion struck; /* What the latest weighing has ruled out. */
    gboolean lit;
} CoinFace;

/* The colour for marks and text that lie on the background, and not on a coin. */
Colour suspicion_colour(const Palette *palette, Suspicion suspicion);

void fill_disc(cairo_t *cr, Rect place, Colour colour);

/* `weight` is HEAVIER or LIGHTER. */
void fill_weight_mark(cairo_t *cr, Point centre, Suspicion weight, double height, Colour colour);

void draw_coin_face(cairo_t *cr, const Palette *palette, Rect place, CoinFace face);

/* Draws a coin for the key. It has no number, so its marks are larger. */
void draw_coin_sample(cairo_t *cr, const Palette *palette, Rect place, Suspicion suspicion);

/* This changes the size of the lettering to suit the coin. */
void draw_coin_number(cairo_t *cr, PangoLayout *lettering, Rect place, guint coin, Colour colour);
Colour coin_ink(const Palette *palette, CoinFace face);
