#include "board/camera.h"

#include <math.h>

#define CLOSEST_ZOOM 5

Point pan_zoom_offset(const PanZoom *view, Point from, Point to, Point scale)
{
    Rect extent = view->extent;
    double x = (view->offset.x + from.x) * scale.x / view->scale.x - to.x;
    double y = (view->offset.y + from.y) * scale.y / view->scale.y - to.y;
    return (Point){CLAMP(x, extent.x * scale.x - view->size.x + view->kept.x,
                         (extent.x + extent.width) * scale.x - view->kept.x),
                   CLAMP(y, extent.y * scale.y - view->size.y + view->kept.y,
                         (extent.y + extent.height) * scale.y - view->kept.y)};
}

static Point in_frames(Rect frame, Point point)
{
    return (Point){(point.x - frame.x) / frame.width, (point.y - frame.y) / frame.height};
}

Camera camera_moved(Camera camera, ZoomArea zoom_area, Point from, Point to, double zoom)
{
    PanZoom view = {
        {0, 0, 1, 1}, zoom_area_scale(&zoom_area, camera.zoom), camera.pan, {1, 1}, {1, 1}};
    return (Camera){zoom, pan_zoom_offset(&view, in_frames(zoom_area.frame, from),
                                          in_frames(zoom_area.frame, to),
                                          zoom_area_scale(&zoom_area, zoom))};
}

/* An edit or a resized window may have left the camera past the end, so the pan is limited here. */
Rect camera_project(Camera camera, ZoomArea zoom_area, Rect area)
{
    Rect frame = zoom_area.frame;
    Point size = zoom_area_scale(&zoom_area, camera.zoom);
    return (Rect){
        frame.x + (area.x - frame.x) * size.x - MIN(camera.pan.x, size.x - 1) * frame.width,
        frame.y + (area.y - frame.y) * size.y - MIN(camera.pan.y, size.y - 1) * frame.height,
        area.width * size.x, area.height * size.y};
}

ZoomArea whole_scene_zoom_area(const Scene *scene)
{
    return (ZoomArea){{0, 0, scene->width, scene->height}, {CLOSEST_ZOOM, CLOSEST_ZOOM}};
}

ZoomArea board_zoom_area(const Board *board, const Scene *scene)
{
    return board->zoom_area != NULL ? board->zoom_area(scene) : whole_scene_zoom_area(scene);
}

Point zoom_area_scale(const ZoomArea *zoom_area, double zoom)
{
    return (Point){exp2(MIN(zoom, zoom_area->closest.x)), exp2(MIN(zoom, zoom_area->closest.y))};
}
