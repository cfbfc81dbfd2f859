/* What the queens stand on: the squares, the marks of attack and the numbers. */
#pragma once

#include "puzzles/queens/board/layout.h"

void queens_draw_squares(cairo_t *cr, const QueensLayout *layout, const Palette *palette);
void queens_draw_attacked(cairo_t *cr, const QueensLayout *layout, const Palette *palette,
                          const NumberRow *attackers);

/* Those of `pointed`, which may be NULL, stand out. */
void queens_draw_numbers(cairo_t *cr, const QueensLayout *layout, const Scene *scene,
                         const Square *pointed);

typedef struct {
    Colour body;
    Colour outline;
    Colour band;
} CrownColours;

/* For a square of this side. Where that is too small for a crown, it is a dot. */
void draw_crown(cairo_t *cr, Point centre, double side, CrownColours colours, double opacity);
