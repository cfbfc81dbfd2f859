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

Camera camera_moved(Camera camera, Lens lens, Point from, Point to, double zoom)
{
    PanZoom view = {{0, 0, 1, 1}, lens_enlargement(&lens, camera.zoom), camera.pan, {1, 1}, {1, 1}};
    return (Camera){zoom,
                    pan_zoom_offset(&view, in_frames(lens.frame, from), in_frames(lens.frame, to),
                                    lens_enlargement(&lens, zoom))};
}

/* An edit or a resized window may have left the camera past the end, so the pan is limited here. */
Rect camera_project(Camera camera, Lens lens, Rect area)
{
    Rect frame = lens.frame;
    Point size = lens_enlargement(&lens, camera.zoom);
    return (Rect){
        frame.x + (area.x - frame.x) * size.x - MIN(camera.pan.x, size.x - 1) * frame.width,
        frame.y + (area.y - frame.y) * size.y - MIN(camera.pan.y, size.y - 1) * frame.height,
        area.width * size.x, area.height * size.y};
}

Lens whole_scene_lens(const Scene *scene)
{
    return (Lens){{0, 0, scene->width, scene->height}, {CLOSEST_ZOOM, CLOSEST_ZOOM}};
}

Point lens_enlargement(const Lens *lens, double zoom)
{
    return (Point){exp2(MIN(zoom, lens->closest.x)), exp2(MIN(zoom, lens->closest.y))};
}
