/* Where the board, its goal and the caption lie. The items are the board's cells and then, while
 * editing, the goal's. */
#pragma once

#include "board/layout.h"
#include "puzzles/sliding/rules.h"

typedef struct {
    Rect area;
    guint columns, rows;
    double pitch; /* From one cell to the next. */
    double gap;   /* Between tiles. */
    ItemId first_item;
} Tray;

typedef struct {
    Tray board;
    Tray goal;
    Point goal_title;
    Rect caption;
} SlidingLayout;

SlidingLayout sliding_layout(const Scene *scene);

CellGrid tray_cells(const Tray *tray);
Rect tray_tile(const Tray *tray, guint cell);
