#include "board/layout.h"

#include <math.h>

Rect scene_inside_margin(const Scene *scene, double margin)
{
    return rect_grown((Rect){0, 0, scene->width, scene->height}, -margin);
}

Rect cell_grid_area(CellGrid grid, guint row, guint column)
{
    double left = round(column * grid.pitch.x), top = round(row * grid.pitch.y);
    return (Rect){grid.origin.x + left, grid.origin.y + top,
                  round((column + 1) * grid.pitch.x) - left, round((row + 1) * grid.pitch.y) - top};
}

void items_add_grid(GArray *items, CellGrid grid, gboolean draggable)
{
    for (guint row = 0; row < grid.rows; row++)
        for (guint column = 0; column < grid.columns; column++)
            items_add(items, cell_grid_area(grid, row, column), draggable);
}
