/* The art of the board: the squares, the marks of attack, the numbers and the queen's crown. */
#pragma once

#include "puzzles/queens/board/layout.h"

void queens_draw_squares(cairo_t *cr, const QueensLayout *layout, const Palette *palette);
void queens_draw_attacked(cairo_t *cr, const QueensLayout *layout, const Palette *palette,
                          const NumberRow *attackers);

/* The numbers of the square `pointed`, which may be NULL, are bold. */
void queens_draw_numbers(cairo_t *cr, const QueensLayout *layout, const Scene *scene,
                         const Square *pointed);

typedef struct {
    Colour body;
    Colour outline;
    Colour band;
} CrownColours;

/* `side` is the size of the square. Where that is too small for a crown, this draws a dot. */
void draw_crown(cairo_t *cr, Point centre, double side, CrownColours colours, double opacity);
