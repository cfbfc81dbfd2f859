/* What each disc is doing, part of the way from any position to any other. */
#pragma once

#include "puzzles/connect4/board/layout.h"

typedef struct {
    Player player;
    guint column;
    double row;
    double opacity;
} MovingDisc;

typedef struct {
    Cells resting[2]; /* The discs that do not move, by Player. */
    MovingDisc moving[2 * FOUR_CELLS];
    guint moving_count;
} RackMotion;

RackMotion connect4_motion(const Scene *scene);
