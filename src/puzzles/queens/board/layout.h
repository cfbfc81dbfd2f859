/* Where the squares and their numbers lie. */
#pragma once

#include "puzzles/queens/board/squares.h"

typedef struct {
    guint size;
    double pitch;
    Rect field;   /* All the squares. Zoomed in, it reaches beyond the scene. */
    Rect visible; /* The part of the field that is in view. */
    double ruler; /* The room for the numbers, above and to the left of that. */
} QueensLayout;

QueensLayout queens_layout(const Scene *scene);

CellGrid queens_squares(const QueensLayout *layout);
Rect queens_square_area(const QueensLayout *layout, Square square);

/* Centres are not rounded to pixels, so that diagonals are straight. */
Point queens_square_centre(const QueensLayout *layout, Square square);
Point queen_centre(const QueensLayout *layout, const NumberRow *columns, guint row);

/* Adds to the path a line between each two queens that attack one another, and returns them. */
RowSet trace_conflicts(cairo_t *cr, const QueensLayout *layout, const NumberRow *columns);

ItemId queens_item_at(const Scene *scene, Point point);

typedef struct {
    Point centre;
    double scale;
    double opacity;
    guint row; /* The row that it ends in, or that it leaves. */
} Flight;

/* How the queens get from one position to another: each slides along its row, comes down onto the
 * board, fades from it, or follows the pointer. */
typedef struct {
    NumberRow resting; /* The queens that depend on neither the progress nor the drag. */
    guint flight_count;
    Flight flights[MOST_QUEENS + 1];
} QueensMotion;

QueensMotion queens_motion(const Scene *scene, const QueensLayout *layout);
