#include "puzzles/maze/board/jump-painter.h"

#include "puzzles/maze/solver/jump.h"
#include "puzzles/maze/solver/pruning.h"

#define LEAST_PITCH 8
#define LEAST_PITCH_TO_INSET 24
#define INSET 0.36

typedef struct {
    cairo_t *cr;
    const Palette *palette;
    const MazeLayout *layout;
    const MazeRules *rules;
    const BitGrid *grid;
    double weight;
} Painter;

static Point centre_of(const Painter *painter, MazeCell cell)
{
    return rect_centre(maze_cell_area(painter->layout, cell));
}

void maze_trace_jump(cairo_t *cr, const MazeLayout *layout, MazeCell from, MazeCell to)
{
    double inset = layout->pitch >= LEAST_PITCH_TO_INSET ? INSET * layout->pitch : 0;
    MazeOffset way = maze_offsets[direction_between(layout->terrain, from, to)];
    trace_line(cr,
               point_moved(rect_centre(maze_cell_area(layout, from)),
                           (Point){way.x * inset, way.y * inset}),
               point_moved(rect_centre(maze_cell_area(layout, to)),
                           (Point){-way.x * inset, -way.y * inset}));
}

static void draw_forced(const Painter *painter, MazeCell cell, guint arrival, Colour colour)
{
    const MazeRules *rules = painter->rules;
    double radius = 0.36 * painter->layout->pitch;
    guint forced = forced_directions(rules->directions, arrival, open_neighbours(rules, cell));
    for (guint side = 0; side < STRAIGHT_DIRECTIONS; side++)
        if ((forced >> side & 1) != 0)
            stroke_circle(painter->cr, centre_of(painter, cell_after(rules, cell, side, 1)), radius,
                          1.5 * painter->weight, colour);
}

/* A scan that finds nothing is dotted, and runs on to what blocks it. */
static void draw_scan(const Painter *painter, MazeCell cell, guint direction, Jump jump,
                      double thickness)
{
    const MazeLayout *layout = painter->layout;
    MazeCell end = cell_after(painter->rules, cell, direction, jump.length);
    Rect span = rect_around(maze_cell_area(layout, cell), maze_cell_area(layout, end));
    if (!rects_overlap(rect_grown(span, layout->pitch), layout->frame))
        return;

    if (jump.end == JUMP_BLOCKED) {
        MazeOffset way = maze_offsets[direction];
        Point edge = {way.x * layout->pitch / 2, way.y * layout->pitch / 2};
        trace_line(painter->cr, point_moved(centre_of(painter, cell), edge),
                   point_moved(centre_of(painter, end), edge));
        stroke_path_dashed(painter->cr, 0.7 * thickness, 2 * painter->weight, 2 * painter->weight,
                           colour_faded(painter->palette->highlight, 0.8));
        return;
    }
    maze_trace_jump(painter->cr, layout, cell, end);
    stroke_path_round(painter->cr, thickness, painter->palette->highlight);
    if (jump.end == JUMP_TO_FORCED)
        draw_forced(painter, end, direction, colour_faded(painter->palette->danger, 0.45));
}

static void draw_branches(const Painter *painter, MazeCell cell, guint major, guint length)
{
    for (guint steps = 1; steps <= length; steps++) {
        MazeCell passed = cell_after(painter->rules, cell, major, steps);
        for (guint which = 0; which < 2 && !maze_is_goal(painter->rules, passed); which++) {
            guint branch = branch_direction(major, which);
            Jump scan = jump_from(painter->rules, painter->grid, passed, branch);
            if (scan.length > 0)
                draw_scan(painter, passed, branch, scan, 1.3 * painter->weight);
        }
    }
}

void maze_draw_scans(cairo_t *cr, const Scene *scene, const MazeLayout *layout,
                     const FloodMoment *moment)
{
    const MazeRules *rules = maze_rules(scene->to);
    MazeCell cell = moment->current;
    if (cell == NO_FLOOD_STATE || layout->pitch < LEAST_PITCH || maze_is_goal(rules, cell))
        return;
    FloodMark mark = flood_mark(moment, cell);
    g_autoptr(BitGrid) grid = mark.mark == MARK_EXPANDED ? bit_grid_of(rules->terrain) : NULL;
    if (grid == NULL)
        return;

    Painter painter = {cr, scene->palette, layout, rules, grid, CLAMP(layout->pitch / 24, 1, 2.5)};
    guint arrival = mark.entry->parent != NO_FLOOD_STATE
                        ? direction_between(rules->terrain, mark.entry->parent, cell)
                        : NO_ARRIVAL;
    for (guint rest = unpruned_directions(rules->directions, arrival, open_neighbours(rules, cell));
         rest != 0; rest &= rest - 1) {
        guint direction = (guint)__builtin_ctz(rest);
        Jump jump = jump_from(rules, grid, cell, direction);
        if (direction_is_major(rules->directions, direction))
            draw_branches(&painter, cell, direction, jump.length);
        draw_scan(&painter, cell, direction, jump, 2.2 * painter.weight);
    }
    draw_forced(&painter, cell, arrival, scene->palette->danger);
}
