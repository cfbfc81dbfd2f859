/* Where the squares lie. An item is a square. */
#pragma once

#include "board/game/game-layout.h"
#include "board/motion.h"
#include "puzzles/tictactoe/rules.h"

GameLayout tictactoe_layout(const Scene *scene);

/* The field may be of any size, and has no gaps between its squares. */
CellGrid tictactoe_squares(Rect field);
Rect tictactoe_square_area(Rect field, guint square);

static inline Squares square_bit(guint square)
{
    return (Squares)(1U << square);
}

/* Returns FALSE if the square is empty. */
gboolean noughts_owner(Noughts noughts, guint square, Player *owner);

/* What each mark is doing, part of the way from any position to any other. */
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
