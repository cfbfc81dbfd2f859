/* How the queens get from one position to another: each slides along its row, comes down onto the
 * board, fades from it, or follows the pointer. */
#pragma once

#include "puzzles/queens/board/layout.h"

typedef struct {
    Point centre;
    double scale;
    double opacity;
    guint row; /* The row that it ends in, or that it leaves. */
} Flight;

typedef struct {
    NumberRow resting; /* The queens that depend on neither the progress nor the drag. */
    guint flight_count;
    Flight flights[MOST_QUEENS + 1];
} QueensMotion;

QueensMotion queens_motion(const Scene *scene, const QueensLayout *layout);
