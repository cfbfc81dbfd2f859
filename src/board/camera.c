#include "board/camera.h"

#include <math.h>

#define CLOSEST_ZOOM 5
#define FOLLOWING_REACH 0.3 /* From the centre, in sizes of the frame. */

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

/* Along one axis, a board that is smaller than its frame is centred, and a larger one fills it. */
static double limit_pan(double pan, double scale, double spare)
{
    double least = scale * spare / 2, most = scale - least - 1;
    return least < most ? CLAMP(pan, least, most) : (scale - 1) / 2;
}

static Point limited_pan(Point pan, Point scale, Point spare)
{
    return (Point){limit_pan(pan.x, scale.x, spare.x), limit_pan(pan.y, scale.y, spare.y)};
}

Camera camera_moved(Camera camera, ZoomArea zoom_area, Point from, Point to, double zoom)
{
    Point before = zoom_area_scale(&zoom_area, camera.zoom);
    Point after = zoom_area_scale(&zoom_area, zoom);
    PanZoom view = {
        {0, 0, 1, 1}, before, limited_pan(camera.pan, before, zoom_area.spare), {1, 1}, {1, 1}};
    Point pan = pan_zoom_offset(&view, in_frames(zoom_area.frame, from),
                                in_frames(zoom_area.frame, to), after);
    return (Camera){zoom, limited_pan(pan, after, zoom_area.spare)};
}

/* An edit or a resized window may have left the camera past the end, so the pan is limited here. */
Rect camera_project(Camera camera, ZoomArea zoom_area, Rect area)
{
    Rect frame = zoom_area.frame;
    Point size = zoom_area_scale(&zoom_area, camera.zoom);
    Point pan = limited_pan(camera.pan, size, zoom_area.spare);
    return (Rect){frame.x + (area.x - frame.x) * size.x - pan.x * frame.width,
                  frame.y + (area.y - frame.y) * size.y - pan.y * frame.height, area.width * size.x,
                  area.height * size.y};
}

Camera camera_following(Camera camera, ZoomArea zoom_area, Point point)
{
    Rect frame = zoom_area.frame;
    Point centre = rect_centre(frame);
    Point reach = {frame.width * FOLLOWING_REACH, frame.height * FOLLOWING_REACH};
    Point kept = {CLAMP(point.x, centre.x - reach.x, centre.x + reach.x),
                  CLAMP(point.y, centre.y - reach.y, centre.y + reach.y)};
    return camera_moved(camera, zoom_area, point, kept, camera.zoom);
}

ZoomArea whole_scene_zoom_area(const Scene *scene)
{
    return (ZoomArea){{0, 0, scene->width, scene->height}, .closest = {CLOSEST_ZOOM, CLOSEST_ZOOM}};
}

ZoomArea board_zoom_area(const Board *board, const Scene *scene)
{
    return board->zoom_area != NULL ? board->zoom_area(scene) : whole_scene_zoom_area(scene);
}

Point zoom_area_scale(const ZoomArea *zoom_area, double zoom)
{
    return (Point){exp2(MIN(zoom, zoom_area->closest.x)), exp2(MIN(zoom, zoom_area->closest.y))};
}
