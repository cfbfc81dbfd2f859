/* Panning and zooming, for the boards and for the inspector's views. */
#pragma once

#include "board/board.h"

/* A window on a drawing. All but `extent` and `scale` are in the window's units. */
typedef struct {
    Rect extent; /* The drawing's bounds, in its own units. */
    Point scale;
    Point offset; /* How far the scaled drawing is scrolled to the left and up. */
    Point size;   /* The window's width and height. */
    Point kept;   /* At least this much of the drawing stays in the window. */
} PanZoom;

/* Returns the offset at a new scale that puts what is now at `from` in the window at `to`, or as
 * near as `kept` allows. Zooming about a point keeps `to` equal to `from`; panning keeps the scale.
 */
Point pan_zoom_offset(const PanZoom *view, Point from, Point to, Point scale);

/* The same for a board, which always fills its lens. The points are in the scene. */
Camera camera_moved(Camera camera, ZoomArea zoom_area, Point from, Point to, double zoom);
/* Where the camera shows an area of the unzoomed board. */
Rect camera_project(Camera camera, ZoomArea zoom_area, Rect area);
/* Pans as little as will keep a point of the scene away from the edges of the frame. */
Camera camera_following(Camera camera, ZoomArea zoom_area, Point point);

/* The lens of a board that has none of its own. */
ZoomArea whole_scene_zoom_area(const Scene *scene);
/* The board's own, or else that one. */
ZoomArea board_zoom_area(const Board *board, const Scene *scene);
/* How many times wider and taller than its frame the board is. */
Point zoom_area_scale(const ZoomArea *zoom_area, double zoom);
