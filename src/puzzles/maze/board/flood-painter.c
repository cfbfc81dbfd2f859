#include "puzzles/maze/board/flood-painter.h"

#include "paint/marks.h"
#include "puzzle/wording/report.h"
#include "puzzles/maze/board/flood-numbers.h"
#include "puzzles/maze/board/flood-shading.h"
#include "puzzles/maze/board/jump-painter.h"

#include <glib/gi18n.h>
#include <math.h>

#define LEAST_ARROWED_PITCH 18
#define MOST_ARROWS 3000
#define SMALLEST_RING 9
/* Of a search with more expansions, only the jumps to the latest and to the frontier are drawn. */
#define MOST_JUMPS 2000

FloodMoment maze_scene_flood(const Scene *scene)
{
    FloodMoment moment = scene_flood(scene);
    return moment.flood != NULL &&
                   moment.flood->states == terrain_end(maze_rules(scene->to)->terrain)
               ? moment
               : (FloodMoment){0};
}

void maze_draw_flood(cairo_t *cr, const Scene *scene, const MazeLayout *layout)
{
    FloodMoment moment = maze_scene_flood(scene);
    if (moment.flood != NULL)
        maze_shade_flood(cr, scene->palette, layout, &moment);
}

static Point centre_of(const MazeLayout *layout, MazeCell cell)
{
    return rect_centre(maze_cell_area(layout, cell));
}

static double line_weight(const MazeLayout *layout)
{
    return CLAMP(layout->pitch / 24, 1, 2.5);
}

/* Returns FALSE if the cell has no parent. */
static gboolean find_parent(const FloodMoment *moment, MazeCell cell, MazeCell *parent)
{
    const FloodEntry *entry = flood_mark(moment, cell).entry;
    *parent = entry != NULL ? entry->parent : NO_FLOOD_STATE;
    return *parent != NO_FLOOD_STATE;
}

/* Jumps */

static void draw_jump(cairo_t *cr, const MazeLayout *layout, const FloodMoment *moment,
                      MazeCell cell)
{
    MazeCell parent = 0;
    if (!find_parent(moment, cell, &parent))
        return;
    Rect from = maze_cell_area(layout, parent), to = maze_cell_area(layout, cell);
    if (!rects_overlap(rect_around(from, to), layout->frame))
        return;
    maze_trace_jump(cr, layout, parent, cell);
    /* One path of many crossing lines takes far longer. */
    cairo_stroke(cr);
}

static void draw_jumps(cairo_t *cr, const Palette *palette, const MazeLayout *layout,
                       const FloodMoment *moment)
{
    const Flood *flood = moment->flood;
    guint32 expanded = flood_expansions_by(flood, moment->now), left = MOST_JUMPS;

    cairo_set_line_width(cr, 1.3 * line_weight(layout));
    set_colour(cr, maze_flood_colour(palette, SIDE_FORWARD, 1) | 0xff);
    for (guint32 i = expanded - MIN(expanded, MOST_JUMPS); i < expanded; i++)
        draw_jump(cr, layout, moment, flood->expansions[i].state);
    set_colour(cr, mark_colour(palette, MARK_FRONTIER));
    for (MazeCell cell = 0;
         left > 0 && (cell = flood_find_frontier(moment, cell, flood->states)) < flood->states;
         cell++, left--)
        draw_jump(cr, layout, moment, cell);
}

/* Close up */

static void draw_frames(cairo_t *cr, const Palette *palette, const MazeLayout *layout,
                        const FloodMoment *moment, Mark mark)
{
    double weight = line_weight(layout);
    for (guint y = layout->top; y < layout->bottom; y++) {
        for (guint x = layout->left; x < layout->right; x++) {
            if (flood_mark(moment, terrain_cell(layout->terrain, x, y)).mark != mark)
                continue;
            Rect area = rect_grown(maze_area_at(layout, x, y), -1.2 * weight);
            if (mark == MARK_FRONTIER)
                cairo_rectangle(cr, area.x, area.y, area.width, area.height);
            else
                trace_line(cr, (Point){area.x, area.y + area.height},
                           (Point){area.x + area.width, area.y});
        }
    }
    stroke_path_dashed(cr, (mark == MARK_FRONTIER ? 1.5 : 1) * weight,
                       mark == MARK_FRONTIER ? 3 * weight : 0, 2 * weight,
                       mark_colour(palette, mark));
}

/* `way` is a unit vector. */
static void trace_arrow(cairo_t *cr, Point centre, Point way, double half_length)
{
    static const Point outline[] = {{1, 0},      {0, 0.65},  {0, 0.16}, {-1, 0.16},
                                    {-1, -0.16}, {0, -0.16}, {0, -0.65}};
    cairo_new_sub_path(cr);
    for (gsize i = 0; i < G_N_ELEMENTS(outline); i++)
        cairo_line_to(cr, centre.x + half_length * (outline[i].x * way.x - outline[i].y * way.y),
                      centre.y + half_length * (outline[i].x * way.y + outline[i].y * way.x));
    cairo_close_path(cr);
}

static double sign_of(double value)
{
    return (value > 0) - (value < 0);
}

/* Where the middle of a cell has numbers or a cost, its arrow crosses the edge to the parent. */
static void draw_arrows(cairo_t *cr, const Scene *scene, const MazeLayout *layout,
                        const FloodMoment *moment)
{
    gsize numbers = strlen(maze_flood_letters(scene, layout, moment));
    double pitch = layout->pitch, half_length = pitch * (numbers > 1 ? 0.09
                                                         : numbers   ? 0.14
                                                                     : 0.22);

    for (guint y = layout->top; y < layout->bottom; y++) {
        for (guint x = layout->left; x < layout->right; x++) {
            MazeCell cell = terrain_cell(layout->terrain, x, y), parent = 0;
            if (!find_parent(moment, cell, &parent))
                continue;
            Point way = {sign_of((double)terrain_x(layout->terrain, parent) - x),
                         sign_of((double)terrain_y(layout->terrain, parent) - y)};
            gboolean is_full = numbers > 0 || layout->terrain->cells[cell] > GROUND_PLAIN;
            double shift = is_full ? pitch / 2 - (numbers > 1 ? 0 : half_length / 2) : 0;
            double length = hypot(way.x, way.y);
            trace_arrow(cr,
                        point_moved(centre_of(layout, cell), (Point){way.x * shift, way.y * shift}),
                        (Point){way.x / length, way.y / length}, half_length);
        }
    }
    fill_path(cr, colour_faded(scene->palette->text, scene->palette->high_contrast ? 1 : 0.6));
}

/* The current step */

static Rect ring_round(const MazeLayout *layout, MazeCell cell)
{
    double side = MAX(SMALLEST_RING, layout->pitch);
    return rect_centred(centre_of(layout, cell), side, side);
}

static void draw_step(cairo_t *cr, const Palette *palette, const MazeLayout *layout,
                      const FloodMoment *moment)
{
    double weight = line_weight(layout);
    if (moment->child != NO_FLOOD_STATE) {
        Rect ring = ring_round(layout, moment->child);
        trace_rounded(cr, ring, ring.width / 8);
        stroke_path_dashed(cr, 2 * weight, 2 * weight, 2 * weight,
                           moment->dropped ? palette->danger : palette->highlight);
        if (moment->dropped) {
            trace_line(cr, (Point){ring.x, ring.y + ring.height},
                       (Point){ring.x + ring.width, ring.y});
            stroke_path(cr, weight, palette->danger);
        }
    }
    if (moment->current != NO_FLOOD_STATE) {
        Rect ring = ring_round(layout, moment->current);
        stroke_rounded(cr, ring, ring.width / 8, 2.5 * weight, palette->highlight);
    }
}

void maze_draw_flood_marks(cairo_t *cr, const Scene *scene, const MazeLayout *layout)
{
    FloodMoment moment = maze_scene_flood(scene);
    guint cells = (layout->right - layout->left) * (layout->bottom - layout->top);
    if (moment.flood == NULL)
        return;

    if (layout->pitch >= LEAST_FRAMED_PITCH) {
        draw_frames(cr, scene->palette, layout, &moment, MARK_FRONTIER);
        draw_frames(cr, scene->palette, layout, &moment, MARK_PRUNED);
    }
    if (moment.flood->method.jumps) {
        draw_jumps(cr, scene->palette, layout, &moment);
        maze_draw_scans(cr, scene, layout, &moment);
    }
    draw_step(cr, scene->palette, layout, &moment);
    if (layout->pitch >= LEAST_ARROWED_PITCH && cells <= MOST_ARROWS)
        draw_arrows(cr, scene, layout, &moment);
    maze_draw_flood_numbers(cr, scene, layout, &moment);
}

char *maze_describe_flooded_cell(const Scene *scene, MazeCell cell)
{
    FloodMoment moment = maze_scene_flood(scene);
    FloodMark mark = moment.flood != NULL ? flood_mark(&moment, cell) : (FloodMark){0};
    if (mark.mark == MARK_NONE)
        return NULL;

    GString *text = g_string_new(NULL);
    if (mark.mark == MARK_EXPANDED) {
        g_autofree char *number = report_count(flood_visit_number(&moment, mark.entry));
        g_string_printf(text, _("Expanded, visit %s"), number);
    } else {
        g_string_assign(text, mark.mark == MARK_FRONTIER ? _("Frontier") : _("Over the limit"));
    }
    if (mark.side == SIDE_BACKWARD)
        g_string_append_printf(text, ", %s", _("From the goal"));
    maze_say_flood_numbers(text, maze_rules(scene->to), &moment, cell);
    return g_string_free(text, FALSE);
}
