/* Where the board and its goal lie, and how far tiles slide. The items are the cells. */
#pragma once

#include "board/layout.h"
#include "puzzles/sliding/rules.h"

typedef struct {
    Rect area;
    guint columns, rows;
    double pitch; /* From one cell to the next. */
    double gap;   /* Between tiles. */
} Tray;

typedef struct {
    Tray board;
    Tray goal; /* These two are not set if the scene hides the goal. */
    Point goal_title;
} SlidingLayout;

SlidingLayout sliding_layout(const Scene *scene);
/* The size of the goal as a board of its own. */
Thumbnail sliding_goal_size(const Position *position);

/* The largest tray that fits the scene, centred. */
Tray tray_filling(const Scene *scene);
CellGrid tray_cells(const Tray *tray);
Rect tray_tile(const Tray *tray, guint cell);
/* The size of a picture that covers the cells. */
Point tray_picture_size(const Tray *tray);

/* The tiles from one cell up to the gap, which slide together. */
typedef struct {
    guint length; /* It is 0 for the gap, and for a cell that is not in line with it. */
    Move move;    /* Where the blank goes. */
} Slide;

Slide slide_from(const Position *position, guint cell);
/* The direction in which a move takes its tile, as a unit vector. */
Point slide_direction(Move move);
/* How far a drag takes the tiles: along their line only, and at most one cell. */
double slide_travel(Slide slide, Point drag, double pitch);
