/* What each mark is doing, part of the way from any position to any other. */
#pragma once

#include "board/motion.h"
#include "puzzles/tictactoe/board/layout.h"

typedef struct {
    Noughts standing; /* It depends on whether the progress is 1, and no more. */
    Noughts arriving;
    Noughts leaving;
    double drawn;   /* How much there is of each arriving mark. */
    double struck;  /* And of each new winning line. */
    double remains; /* The opacity of each leaving mark. */

    /* The mark in hand, or on its way down from there. It is in none of the sets above. */
    gboolean carries;
    Player carried;
    DraggedPiece dragged;
} TictactoeMotion;

TictactoeMotion tictactoe_motion(const Scene *scene, Rect field);
