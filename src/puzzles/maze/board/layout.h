/* Where the cells of a maze lie in a scene, under its camera. */
#pragma once

#include "board/camera.h"
#include "puzzles/maze/rules.h"

typedef struct {
    const Terrain *terrain;
    Rect frame;   /* Nothing of the maze is drawn outside it. */
    Point origin; /* The top left corner of the first cell. It may lie outside the frame. */
    double pitch; /* The side of a cell. It may be less than a pixel. */
    guint left, top, right, bottom; /* The visible cells, up to but not including the last two. */
} MazeLayout;

MazeLayout maze_layout(const Scene *scene);
ZoomArea maze_zoom_area(const Scene *scene);

static inline Rect maze_area_at(const MazeLayout *layout, guint x, guint y)
{
    return (Rect){layout->origin.x + x * layout->pitch, layout->origin.y + y * layout->pitch,
                  layout->pitch, layout->pitch};
}

static inline Rect maze_cell_area(const MazeLayout *layout, MazeCell cell)
{
    return maze_area_at(layout, terrain_x(layout->terrain, cell), terrain_y(layout->terrain, cell));
}
