/* Where the board, the stands and the box lie. */
#pragma once

#include "board/game/game-layout.h"
#include "puzzles/shogi/board/items.h"

typedef struct {
    GameLayout game;
    double pitch;
    gboolean is_turned;
    gboolean stands_are_beside; /* Otherwise they are above and below the board. */
    Rect remark;                /* A line above it all, for a check or the end of the game. */
    Rect board;                 /* With the rim that carries the coordinates. */
    Rect squares;
    Rect holders[HOLDERS];
} ShogiLayout;

ShogiLayout shogi_layout(const Scene *scene);

Rect shogi_item_area(const ShogiLayout *layout, ItemId item);
/* The end of a stand or of the box, which says whose it is. */
Rect shogi_holder_label_area(const ShogiLayout *layout, Holder holder);

static inline Point shogi_item_centre(const ShogiLayout *layout, ItemId item)
{
    return rect_centre(shogi_item_area(layout, item));
}
