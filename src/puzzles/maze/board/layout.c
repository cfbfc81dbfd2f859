#include "puzzles/maze/board/layout.h"

#include "board/layout.h"

#include <math.h>

#define MARGIN 12
#define CLOSEST_PITCH 96

static double fitting_pitch(const Terrain *terrain, Rect frame)
{
    return MIN(frame.width / terrain->width, frame.height / terrain->height);
}

ZoomArea maze_zoom_area(const Scene *scene)
{
    Rect frame = scene_inside_margin(scene, MARGIN);
    double closest =
        MAX(0, log2(CLOSEST_PITCH / fitting_pitch(maze_rules(scene->to)->terrain, frame)));
    return (ZoomArea){frame, {closest, closest}};
}

static guint cells_before(double distance, double pitch, guint most)
{
    return (guint)CLAMP(distance / pitch, 0, most);
}

MazeLayout maze_layout(const Scene *scene)
{
    const Terrain *terrain = maze_rules(scene->to)->terrain;
    ZoomArea zoom_area = maze_zoom_area(scene);
    Rect frame = zoom_area.frame;
    double fitting = fitting_pitch(terrain, frame);
    Point size = {fitting * terrain->width, fitting * terrain->height}, centre = rect_centre(frame);
    Rect field =
        camera_project(scene->camera, zoom_area,
                       (Rect){centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y});
    double pitch = field.width / terrain->width;

    return (MazeLayout){
        terrain,
        frame,
        {field.x, field.y},
        pitch,
        cells_before(frame.x - field.x, pitch, terrain->width),
        cells_before(frame.y - field.y, pitch, terrain->height),
        cells_before(frame.x + frame.width - field.x + pitch, pitch, terrain->width),
        cells_before(frame.y + frame.height - field.y + pitch, pitch, terrain->height),
    };
}
