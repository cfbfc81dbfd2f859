#include "puzzles/maze/board/path-painter.h"

#include <math.h>

/* A path with more turns in view is too slow to stroke, and too large in a vector file. */
#define MOST_STROKED_TURNS 1500
#define SHORTEST_SEGMENT 2 /* In pixels. */
#define EDGE 1

MazeCell maze_path_end(const MazeRules *rules, MazePath path)
{
    MazeCell cell = path.first;
    for (guint i = 0; i < path.length; i++) {
        cell += rules->steps[path.moves[i]];
        if (rules->terrain->cells[cell] == GROUND_WALL)
            return 0;
    }
    return cell;
}

double maze_path_thickness(const MazeLayout *layout)
{
    return CLAMP(layout->pitch * 0.2, 2, 5);
}

static Point after_move(Point point, Move move, double distance)
{
    return point_moved(point,
                       (Point){maze_offsets[move].x * distance, maze_offsets[move].y * distance});
}

/* Traces the visible part, with a point only where it turns. Returns FALSE if it has too many. */
static gboolean trace_path(cairo_t *cr, const MazeLayout *layout, MazePath path)
{
    Rect view = rect_grown(layout->frame, 2 * layout->pitch);
    Point point = rect_centre(maze_cell_area(layout, path.first)), traced = point;
    gboolean was_visible = rect_contains(view, point);
    guint turns = 0;

    cairo_move_to(cr, point.x, point.y);
    for (guint i = 0; i < path.length && turns <= MOST_STROKED_TURNS; i++) {
        point = after_move(point, path.moves[i], layout->pitch);
        gboolean is_visible = rect_contains(view, point), is_last = i + 1 == path.length;
        if (is_visible && !was_visible) {
            cairo_move_to(cr, point.x, point.y);
        } else if (was_visible &&
                   (!is_visible || is_last ||
                    (path.moves[i + 1] != path.moves[i] &&
                     fabs(point.x - traced.x) + fabs(point.y - traced.y) >= SHORTEST_SEGMENT))) {
            cairo_line_to(cr, point.x, point.y);
            traced = point;
            turns++;
        }
        was_visible = is_visible;
    }
    return turns <= MOST_STROKED_TURNS;
}

static void draw_as_image(cairo_t *cr, const MazeLayout *layout, MazePath path, Colour colour)
{
    Point corner = {floor(layout->frame.x), floor(layout->frame.y)};
    int width = (int)layout->frame.width + 2, height = (int)layout->frame.height + 2;
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    guint32 *pixels = (void *)cairo_image_surface_get_data(image);
    Point point = point_moved(rect_centre(maze_cell_area(layout, path.first)),
                              (Point){-corner.x - 0.5, -corner.y - 0.5});
    Rect inside = {0, 0, width - 1, height - 1};
    guint dots = (guint)ceil(layout->pitch / 2);

    for (guint i = 0; i < path.length && pixels != NULL; i++) {
        gboolean is_near = rect_contains(rect_grown(inside, layout->pitch), point);
        for (guint dot = 0; dot < dots && is_near; dot++) {
            Point place = after_move(point, path.moves[i], layout->pitch * dot / dots);
            if (!rect_contains(inside, place))
                continue;
            guint32 *pixel = &pixels[(gsize)place.y * (gsize)width + (gsize)place.x];
            pixel[0] = pixel[1] = pixel[width] = pixel[width + 1] = 0xff000000 | colour >> 8;
        }
        point = after_move(point, path.moves[i], layout->pitch);
    }
    cairo_surface_mark_dirty(image);
    cairo_set_source_surface(cr, image, corner.x, corner.y);
    cairo_paint(cr);
    cairo_surface_destroy(image);
}

void maze_draw_path(cairo_t *cr, const Scene *scene, const MazeLayout *layout, MazePath path,
                    Colour colour)
{
    if (path.length == 0)
        return;
    if (!trace_path(cr, layout, path)) {
        cairo_new_path(cr);
        draw_as_image(cr, layout, path, colour);
        return;
    }
    cairo_save(cr);
    cairo_set_line_join(cr, layout->pitch >= 8 ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_BEVEL);
    set_colour(cr, colour_faded(scene->palette->paper, 0.8));
    cairo_set_line_width(cr, maze_path_thickness(layout) + 2 * EDGE);
    cairo_stroke_preserve(cr);
    set_colour(cr, colour);
    cairo_set_line_width(cr, maze_path_thickness(layout));
    cairo_stroke(cr);
    cairo_restore(cr);
}
