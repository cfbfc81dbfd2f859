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

/* The size of the coordinates, which stand above the frame and to its left. */
double maze_coordinate_size(const Scene *scene);
/* The row under the maze for the key to a flood. It is as high as the coordinates. */
Rect maze_key_area(const Scene *scene, const MazeLayout *layout);
/* The part of the frame that the maze covers. */
Rect maze_visible_area(const MazeLayout *layout);
/* The square that the start's marker, a flag or the figure fills. Far out it exceeds the cell. */
Rect maze_marker_area(const MazeLayout *layout, MazeCell cell);
/* An odd number of cells, which grows as they shrink, so that a stroke can always be seen. */
int maze_brush_width(const MazeLayout *layout);

/* The column and row under a point. They may be outside the maze. */
MazeOffset maze_place_at(const MazeLayout *layout, Point point);

static inline gboolean maze_place_is_visible(const MazeLayout *layout, MazeOffset place)
{
    return place.x >= (int)layout->left && place.x < (int)layout->right &&
           place.y >= (int)layout->top && place.y < (int)layout->bottom;
}

/* The board's items are the cells, row by row. */
static inline MazeOffset maze_item_place(const Terrain *terrain, ItemId item)
{
    return (MazeOffset){item % (int)terrain->width, item / (int)terrain->width};
}

static inline MazeCell maze_item_cell(const Terrain *terrain, ItemId item)
{
    return terrain_cell(terrain, (guint)item % terrain->width, (guint)item / terrain->width);
}

static inline ItemId maze_cell_item(const Terrain *terrain, MazeCell cell)
{
    return (ItemId)(terrain_y(terrain, cell) * terrain->width + terrain_x(terrain, cell));
}

/* Where the scene's moves or its search set out from. */
MazeCell maze_scene_start(const Scene *scene);

static inline gboolean maze_scene_has_search(const Scene *scene)
{
    return scene->search_marks != NULL || scene->flood.flood != NULL;
}

static inline Rect maze_area_at(const MazeLayout *layout, guint x, guint y)
{
    return (Rect){layout->origin.x + x * layout->pitch, layout->origin.y + y * layout->pitch,
                  layout->pitch, layout->pitch};
}

static inline Rect maze_cell_area(const MazeLayout *layout, MazeCell cell)
{
    return maze_area_at(layout, terrain_x(layout->terrain, cell), terrain_y(layout->terrain, cell));
}
