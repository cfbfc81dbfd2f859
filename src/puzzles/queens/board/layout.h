/* Where the squares, their numbers and the caption lie. */
#pragma once

#include "puzzles/queens/board/squares.h"

typedef struct {
    guint size;
    double pitch;
    Rect field;   /* All the squares. Zoomed in, it reaches beyond the scene. */
    Rect visible; /* The part of it that is on show, with the numbers above and to its left. */
    double ruler; /* The room for those numbers. */
    Rect caption;
} QueensLayout;

QueensLayout queens_layout(const Scene *scene);

CellGrid queens_squares(const QueensLayout *layout);
Rect queens_square_area(const QueensLayout *layout, Square square);

/* The same before rounding, so that diagonals are straight. */
Point queens_square_centre(const QueensLayout *layout, Square square);

ItemId queens_item_at(const Scene *scene, Point point);
