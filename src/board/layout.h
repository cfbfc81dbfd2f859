/* The parts of a layout that boards share: the margin, the caption's area and grids of cells. */
#pragma once

#include "board/board.h"

/* The window writes the latest move in the caption. These sizes hold two lines of it. */
#define CAPTION_WIDTH 200
#define CAPTION_HEIGHT 48
#define CAPTION_BAND 50 /* The height with a small gap, for a caption that touches the board. */
/* A narrower caption wraps, and needs this much more height for each extra line. */
#define NARROWEST_CAPTION 130
#define CAPTION_LINE 22

Rect scene_inside_margin(const Scene *scene, double margin);

typedef struct {
    Point origin; /* The top left corner of the first cell. */
    Point pitch;  /* The width and height of a cell. */
    guint columns, rows;
} CellGrid;

/* Cells lie a whole number of pixels from the origin, and have no gaps between them. */
Rect cell_grid_area(CellGrid grid, guint row, guint column);
/* Adds an item for each cell, row by row. */
void items_add_grid(GArray *items, CellGrid grid, gboolean draggable);
