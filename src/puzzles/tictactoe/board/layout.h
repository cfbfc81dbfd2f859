/* Where the squares lie. An item is a square. */
#pragma once

#include "board/game/game-layout.h"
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
