#include "puzzles/maze/board/board.h"

#include "board/pieces.h"
#include "paint/marks.h"
#include "puzzles/maze/board/editor.h"
#include "puzzles/maze/board/flood-key.h"
#include "puzzles/maze/board/flood-painter.h"
#include "puzzles/maze/board/ground-painter.h"
#include "puzzles/maze/board/path-painter.h"
#include "puzzles/maze/board/pieces.h"

#include <math.h>

#define COORDINATE_GAP 5
#define SMALLEST_RING 10
#define CORNER_MARKER_PITCH 56 /* From here on, a marker makes room for a search's numbers. */
#define FINISH_JUMPS 2
#define FINISH_SPARKS 10

/* Whether `to` is the current node of a search, rather than a place on a walk. */
static gboolean shows_node(const Scene *scene)
{
    return maze_scene_has_search(scene) && scene->solution == NULL && !scene->editing;
}

static gboolean shows_figure(const Scene *scene)
{
    return !scene->editing && !shows_node(scene) &&
           (!scene->read_only || scene->solution != NULL || scene->trail_length > 0);
}

/* Where the figure comes from. It does not glide from one maze into another. */
static MazeCell cell_before(const Scene *scene)
{
    gboolean glides = scene->progress < 1 && scene->from->instance == scene->to->instance;
    return maze_cell_in((glides ? scene->from : scene->to)->state);
}

/* A solution's steps run into one another, so they are eased only a little. */
static double walk_progress(const Scene *scene)
{
    return lerp(scene->progress, ease(scene->progress), scene->solution != NULL ? 0.4 : 1);
}

static Rect marker_area(const Scene *scene, const MazeLayout *layout, MazeCell cell)
{
    Rect area = maze_marker_area(layout, cell);
    if (!maze_scene_has_search(scene) || layout->pitch < CORNER_MARKER_PITCH)
        return area;
    return (Rect){area.x, area.y + area.height * 0.62, area.width * 0.38, area.height * 0.38};
}

static Rect figure_area(const Scene *scene, const MazeLayout *layout)
{
    return rect_between(marker_area(scene, layout, cell_before(scene)),
                        marker_area(scene, layout, maze_cell_in(scene->to->state)),
                        walk_progress(scene));
}

Point maze_figure_centre(const Scene *scene)
{
    MazeLayout layout = maze_layout(scene);
    return rect_centre(figure_area(scene, &layout));
}

/* How many of the trail's last moves, all in one line, the figure is still walking. */
static guint moves_under_way(const Scene *scene)
{
    MazeCell cell = maze_cell_in(scene->to->state), before = cell_before(scene);
    guint count = 0;
    while (cell != before && count < scene->trail_length &&
           scene->trail[scene->trail_length - 1 - count] == *scene_last_move(scene)) {
        cell -= maze_rules(scene->to)->steps[*scene_last_move(scene)];
        count++;
    }
    return cell == before ? count : 0;
}

static Colour trail_colour(const Scene *scene)
{
    if (shows_node(scene))
        return scene->palette->highlight;
    return scene->solution != NULL ? mark_colour(scene->palette, MARK_SOLUTION)
                                   : scene->palette->series[1];
}

/* It has no moves if there is nothing to draw. */
static MazePath shown_path(const Scene *scene)
{
    MazePath trail = {maze_scene_start(scene), scene->trail, scene->trail_length};

    /* A live path stays, even through a new wall, until the next one is found. */
    if (scene->solution != NULL)
        return (MazePath){maze_cell_in(scene->origin->state), (const void *)scene->solution->data,
                          mazes_have_one_size(scene->origin, scene->to) ? scene->solution->len : 0};
    if (maze_path_end(maze_rules(scene->to), trail) != maze_cell_in(scene->to->state))
        trail.length = 0;
    else if (shows_figure(scene))
        trail.length -= moves_under_way(scene);
    return trail;
}

/* 1, 2 or 5 times a power of ten. */
static guint label_interval(double pitch, double room)
{
    guint interval = 1;
    for (guint i = 0; interval * pitch < room; i++)
        interval = i % 3 == 1 ? interval / 2 * 5 : interval * 2;
    return interval;
}

static void draw_coordinates(cairo_t *cr, const Scene *scene, const MazeLayout *layout)
{
    double size = maze_coordinate_size(scene);
    g_autoptr(PangoLayout) lettering =
        lettering_new(cr, scene->font_family, size, PANGO_WEIGHT_NORMAL);
    Rect area = maze_visible_area(layout);
    Colour colour = scene->palette->dim_text;
    char text[16];

    g_snprintf(text, sizeof text, "%u", layout->terrain->width - 1);
    double widest = lettering_width(lettering, text);
    guint across = label_interval(layout->pitch, widest * (layout->pitch < size ? 2.5 : 1) + 4);
    guint down = label_interval(layout->pitch, size * (layout->pitch < size ? 3 : 1.3));

    for (guint x = (layout->left + across - 1) / across * across; x < layout->right; x += across) {
        Point centre = {rect_centre(maze_area_at(layout, x, 0)).x,
                        area.y - COORDINATE_GAP - size / 2};
        if (centre.x >= area.x && centre.x <= MIN(area.x + area.width, scene->width - widest / 2))
            draw_centred_number(cr, lettering, x, centre, colour);
    }
    for (guint y = (layout->top + down - 1) / down * down; y < layout->bottom; y += down) {
        double middle = rect_centre(maze_area_at(layout, 0, y)).y;
        g_snprintf(text, sizeof text, "%u", y);
        if (middle >= area.y && middle <= area.y + area.height)
            draw_lettering(cr, lettering,
                           area.x - COORDINATE_GAP - lettering_width(lettering, text), middle,
                           colour);
    }
}

/* Far out, what stands on a cell at the edge may overhang the maze. */
static void save_and_clip_to_markers(cairo_t *cr, const MazeLayout *layout)
{
    double overhang =
        (maze_marker_area(layout, terrain_cell(layout->terrain, 0, 0)).width - layout->pitch) / 2;
    save_and_clip(cr, rect_grown(layout->frame, overhang));
}

static void draw_markers(cairo_t *cr, const Scene *scene, const MazeLayout *layout)
{
    const MazeRules *rules = maze_rules(scene->to);
    MazeCell start = maze_scene_start(scene);
    MazeCell reached = shows_figure(scene) && scene->progress == 1 ? cell_before(scene) : 0;

    save_and_clip_to_markers(cr, layout);
    if (rects_overlap(maze_cell_area(layout, start), layout->frame) &&
        !(reached == start && !maze_scene_has_search(scene)))
        maze_draw_start(cr, scene->palette, marker_area(scene, layout, start));
    for (guint i = 0; i < rules->goal_count; i++) {
        MazeCell goal = rules->goals[i];
        Rect area = marker_area(scene, layout, goal);
        /* The figure holds up the flag that it has reached. */
        if (goal == reached)
            area = rect_moved(area, area.width * 0.5, -area.height * 0.15);
        if (rects_overlap(maze_cell_area(layout, goal), layout->frame))
            maze_draw_flag(cr, scene->palette, area, goal == reached);
    }
    cairo_restore(cr);
}

static void draw_still(cairo_t *cr, const Scene *scene, const MazeLayout *layout)
{
    MazePath path = shown_path(scene);
    Rect area = maze_visible_area(layout);
    Point corner = {round(area.x), round(area.y)};
    Rect sheet = {corner.x, corner.y, MAX(1, round(area.x + area.width) - corner.x),
                  MAX(1, round(area.y + area.height) - corner.y)};

    save_and_clip(cr, sheet);
    fill_rounded(cr, sheet, 0, scene->palette->paper);
    /* Walls thinner than a pixel are an even grey, which would hide a flood beneath them. */
    if (layout->pitch < 1)
        maze_draw_walls(cr, scene, layout);
    maze_draw_flood(cr, scene, layout);
    maze_draw_costly_ground(cr, scene, layout);
    if (layout->pitch >= 1)
        maze_draw_walls(cr, scene, layout);
    maze_draw_path(cr, scene, layout, path, trail_colour(scene));
    maze_draw_flood_marks(cr, scene, layout, path, trail_colour(scene));
    cairo_restore(cr);
    stroke_rounded(cr, rect_grown(sheet, 1), 2, 2, maze_ground_colour(scene->palette, GROUND_WALL));
    draw_coordinates(cr, scene, layout);
    maze_draw_flood_key(cr, scene, layout);
    maze_draw_costs(cr, scene, layout);
    draw_markers(cr, scene, layout);
}

/* The moving layer */

static Ring ring_round(const MazeLayout *layout, MazeCell cell, int cells)
{
    double side = MAX(SMALLEST_RING, layout->pitch * cells);
    return (Ring){rect_centred(rect_centre(maze_cell_area(layout, cell)), side, side), side * 0.15,
                  .gap = -1, .thickness = 2};
}

/* Shows what a press would paint or pick up. */
static void draw_hover(cairo_t *cr, const Scene *scene, const MazeLayout *layout)
{
    guint brush = scene->input_state.brush;
    MazeCell cell = maze_item_cell(layout->terrain, scene->input_state.hovered);
    MazeCell marker = maze_marker_at(scene, rect_centre(maze_cell_area(layout, cell)));
    Ring ring = ring_round(layout, cell, scene->editing ? maze_brush_width(layout) : 1);

    if (scene->editing && marker != 0)
        ring.area = maze_marker_area(layout, marker);
    else if (scene->editing && brush != MAZE_BRUSH_GOAL)
        fill_rounded(cr, ring.area, ring.radius,
                     colour_faded(maze_ground_colour(scene->palette, (Ground)brush), 0.3));
    draw_ring(cr, scene->palette, ring, RING_HOVER);
}

static void draw_input(cairo_t *cr, const Scene *scene, const MazeLayout *layout)
{
    const InputState *state = &scene->input_state;
    const Terrain *terrain = layout->terrain;

    if (state->hovered != NO_ITEM)
        draw_hover(cr, scene, layout);
    if (state->focused != NO_ITEM && scene->editing)
        draw_ring(
            cr, scene->palette,
            ring_round(layout, maze_item_cell(terrain, state->focused), maze_brush_width(layout)),
            RING_FOCUS);
    if (state->selected != NO_ITEM && (scene->editing || state->at_fault != 0))
        draw_ring(cr, scene->palette,
                  ring_round(layout, maze_item_cell(terrain, state->selected), 1),
                  state->at_fault != 0 ? RING_BLAME : RING_SELECTION);
}

static void draw_hint(cairo_t *cr, const Scene *scene, const MazeLayout *layout)
{
    MazeOffset way = maze_offsets[*scene->hint];
    double length = hypot(way.x, way.y);
    Rect here = maze_marker_area(layout, maze_cell_in(scene->to->state));
    Rect next = rect_moved(here, way.x * here.width, way.y * here.height);

    draw_hint_outline(cr, scene->palette, rect_grown(next, -2), next.width * 0.15, 2);
    fill_arrowhead(cr, rect_centre(next), (Point){way.x / length, way.y / length},
                   next.width * 0.25, scene->palette->accent);
}

static void draw_sparks(cairo_t *cr, const Scene *scene, Rect area)
{
    double left = scene->finish_left, reach = MAX(area.width, 30) * (1.4 - left * left);
    for (guint i = 0; i < FINISH_SPARKS; i++) {
        double angle = 2 * G_PI * i / FINISH_SPARKS;
        fill_circle(cr,
                    point_moved(rect_centre(area), (Point){reach * cos(angle), reach * sin(angle)}),
                    reach * 0.07,
                    colour_faded(scene->palette->series[i % SERIES_LENGTH], MIN(1, 2 * left)));
    }
}

static void draw_walker(cairo_t *cr, const Scene *scene, const MazeLayout *layout)
{
    Rect area = figure_area(scene, layout);
    const Move *last = scene_last_move(scene);
    gboolean celebrates = scene->progress == 1 && scene->finish_left > 0;
    MazePose pose = {0};

    if (last != NULL && !scene_is_solved(scene))
        pose.gaze = (Point){maze_offsets[*last].x, maze_offsets[*last].y};
    if (cell_before(scene) != maze_cell_in(scene->to->state))
        pose.stride = sin(G_PI * scene->progress) * (scene->trail_length % 2 == 0 ? 1 : -1);
    if (scene->solution == NULL && moves_under_way(scene) > 0) {
        trace_line(cr, rect_centre(maze_cell_area(layout, cell_before(scene))), rect_centre(area));
        stroke_path_round(cr, maze_path_thickness(layout), trail_colour(scene));
    }
    if (celebrates) {
        pose.jump = 0.25 * fabs(sin(FINISH_JUMPS * G_PI * scene->finish_left));
        draw_sparks(cr, scene, area);
    }
    if (scene->input_state.focused != NO_ITEM)
        draw_ring(cr, scene->palette, (Ring){area, area.width * 0.15, -1, .thickness = 2},
                  RING_AREA_FOCUS);
    maze_draw_figure(cr, scene->palette, area, pose);
}

static void draw_moving(cairo_t *cr, const Scene *scene, const MazeLayout *layout)
{
    save_and_clip_to_markers(cr, layout);
    if (!scene->read_only)
        draw_input(cr, scene, layout);
    if (scene->hint != NULL && scene->progress == 1)
        draw_hint(cr, scene, layout);
    if (shows_figure(scene))
        draw_walker(cr, scene, layout);
    cairo_restore(cr);
}

void maze_draw(cairo_t *cr, const Scene *scene, Layer layer)
{
    MazeLayout layout = maze_layout(scene);
    if (layer == LAYER_STILL)
        draw_still(cr, scene, &layout);
    else
        draw_moving(cr, scene, &layout);
}
