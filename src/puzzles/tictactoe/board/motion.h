/* What each mark is doing, part of the way from any position to any other. */
#pragma once

#include "board/motion.h"
#include "puzzles/tictactoe/board/layout.h"

typedef struct {
    Noughts resting; /* The marks that do not change. */
    Noughts arriving;
    Noughts leaving;
    double drawn;   /* How much of each arriving mark has been drawn. */
    double struck;  /* How much of each new winning line has been drawn. */
    double remains; /* The opacity of each leaving mark. */

    /* The mark that is being dragged, or is settling after a drop, is in none of the sets above. */
    gboolean carries;
    Player carried;
    DraggedPiece dragged;
} TictactoeMotion;

TictactoeMotion tictactoe_motion(const Scene *scene, Rect field);
