#include "puzzles/maze/board/layout.h"

#include "board/layout.h"

#include <math.h>

#define MARGIN 12
#define CLOSEST_PITCH 96
#define WIDEST_PITCH 120 /* A tiny maze does not grow to fill the scene. */
#define COORDINATE_SIZE 11
#define DIGIT_WIDTH 0.65 /* In sizes of the text. */
#define KEY_GAP 7
#define SMALLEST_MARKER 20
#define THINNEST_STROKE 3

double maze_coordinate_size(const Scene *scene)
{
    return scene_text_size(scene, COORDINATE_SIZE);
}

static Rect frame_of(const Scene *scene, const Terrain *terrain)
{
    Rect room = scene_inside_margin(scene, MARGIN);
    double size = maze_coordinate_size(scene);
    double left = ceil((floor(log10(terrain->height - 1)) + 1) * DIGIT_WIDTH * size);
    return (Rect){room.x + left, room.y + size, MAX(1, room.width - left),
                  MAX(1, room.height - 2 * size)};
}

static double fitting_pitch(const Terrain *terrain, Rect frame)
{
    return MIN(WIDEST_PITCH, MIN(frame.width / terrain->width, frame.height / terrain->height));
}

ZoomArea maze_zoom_area(const Scene *scene)
{
    const Terrain *terrain = maze_rules(scene->to)->terrain;
    Rect frame = frame_of(scene, terrain);
    double pitch = fitting_pitch(terrain, frame);
    double closest = MAX(0, log2(CLOSEST_PITCH / pitch));
    Point spare = {1 - pitch * terrain->width / frame.width,
                   1 - pitch * terrain->height / frame.height};
    return (ZoomArea){frame, {closest, closest}, spare};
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

Rect maze_visible_area(const MazeLayout *layout)
{
    Rect field = {layout->origin.x, layout->origin.y, layout->terrain->width * layout->pitch,
                  layout->terrain->height * layout->pitch};
    return rect_within(field, layout->frame);
}

Rect maze_marker_area(const MazeLayout *layout, MazeCell cell)
{
    double side = MAX(layout->pitch, SMALLEST_MARKER);
    return rect_centred(rect_centre(maze_cell_area(layout, cell)), side, side);
}

int maze_brush_width(const MazeLayout *layout)
{
    return (int)ceil(THINNEST_STROKE / layout->pitch) | 1;
}

static int place_along(double distance, double pitch)
{
    return (int)floor(CLAMP(distance / pitch, -4.0 * LARGEST_MAZE, 4.0 * LARGEST_MAZE));
}

MazeOffset maze_place_at(const MazeLayout *layout, Point point)
{
    return (MazeOffset){place_along(point.x - layout->origin.x, layout->pitch),
                        place_along(point.y - layout->origin.y, layout->pitch)};
}

Rect maze_key_area(const Scene *scene, const MazeLayout *layout)
{
    Rect area = maze_visible_area(layout);
    return (Rect){layout->frame.x, area.y + area.height + KEY_GAP, layout->frame.width,
                  maze_coordinate_size(scene)};
}

MazeCell maze_scene_start(const Scene *scene)
{
    gboolean has_origin = scene->origin != NULL && scene->origin->instance == scene->to->instance &&
                          !scene_takes_edits(scene) && !scene->is_neutral;
    return maze_cell_in((has_origin ? scene->origin : scene->to)->state);
}
