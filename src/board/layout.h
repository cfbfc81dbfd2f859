/* The parts of a layout that boards share: the margin and grids of cells. */
#pragma once

#include "board/board.h"

Rect scene_inside_margin(const Scene *scene, double margin);

/* Raises the size of a text to the least that the scene allows. */
static inline double scene_text_size(const Scene *scene, double size)
{
    return MAX(size, scene->least_text_size);
}

typedef struct {
    Point origin; /* The top left corner of the first cell. */
    Point pitch;  /* The width and height of a cell. */
    guint columns, rows;
} CellGrid;

/* Cells lie a whole number of pixels from the origin, and have no gaps between them. */
Rect cell_grid_area(CellGrid grid, guint row, guint column);
/* Adds an item for each cell, row by row. */
void items_add_grid(GArray *items, CellGrid grid, gboolean draggable);
