#include "puzzles/gametree/board/edges.h"

#include "paint/marks.h"

/* An edge that lies this close to the previous one, at both ends, is not drawn. */
#define LEAST_SPACING 2.5

typedef struct {
    Point top, bottom;
} Line;

static double plain_width(const Pen *pen)
{
    return CLAMP(pen->chart.leaf_unit / 10, 0.7, 2);
}

static double heavy_width(const Pen *pen)
{
    return 1.4 * plain_width(pen) + 1.5;
}

/* Clips an edge to the view. Zoomed in, a wide tree has edges too long for cairo to draw well. */
static Point pulled_into(Rect view, Point end, Point other)
{
    double x = CLAMP(end.x, view.x, view.x + view.width);
    return x == end.x ? end
                      : (Point){x, end.y + (other.y - end.y) * (x - end.x) / (other.x - end.x)};
}

static gboolean find_line(const Pen *pen, Vertex child, double along, Line *line)
{
    Rect view = rect_grown(pen->chart.view, 4);
    Point top = chart_on_edge(&pen->chart, child, 0),
          bottom = chart_on_edge(&pen->chart, child, along);

    if (MAX(top.x, bottom.x) < view.x || MIN(top.x, bottom.x) > view.x + view.width ||
        bottom.y < view.y || top.y > view.y + view.height)
        return FALSE;
    *line = (Line){pulled_into(view, top, bottom), pulled_into(view, bottom, top)};
    return TRUE;
}

static gboolean are_close(Point a, Point b)
{
    return fabs(a.x - b.x) + fabs(a.y - b.y) < LEAST_SPACING;
}

static void take_up(const Pen *pen, Look look)
{
    const Palette *palette = pen->palette;
    const Colour colours[LOOKS] = {
        [LOOK_CUT] = colour_mix(palette->line, palette->paper, 0.15),
        [LOOK_UNSEEN] = palette->line,
        [LOOK_PLAIN] = palette->dim_text,
        [LOOK_SEEN] = palette->dim_text,
        [LOOK_ON_PATH] = palette->spotlight,
        [LOOK_CHOSEN] = mark_colour(palette, MARK_SOLUTION),
    };
    double width = look == LOOK_CHOSEN    ? heavy_width(pen)
                   : look == LOOK_ON_PATH ? plain_width(pen) + 1
                                          : plain_width(pen);
    gboolean dotted = look == LOOK_CUT && pen->chart.leaf_unit >= SMALLEST_TYPE;

    set_colour(pen->cr, colours[look]);
    cairo_set_line_width(pen->cr, width);
    cairo_set_dash(pen->cr, (double[]){3 * width, 2.5 * width}, dotted ? 2 : 0, 0);
}

/* The edge into the start node is not part of the search or walk, so it looks like the parent. */
static Look look_of_edge(const Pen *pen, Vertex child)
{
    return child == pen->start ? pen->looks[pen->tree->nodes[child].parent] : pen->looks[child];
}

static void draw_edges_that_look(const Pen *pen, Look look)
{
    Line latest[GAMETREE_MOST_LEVELS + 1] = {0}, line;

    take_up(pen, look);
    for (Vertex child = 1; child < pen->tree->node_count; child++) {
        Line *last = &latest[pen->tree->nodes[child].level];
        if (look_of_edge(pen, child) != look || !find_line(pen, child, 1, &line) ||
            (are_close(line.top, last->top) && are_close(line.bottom, last->bottom)))
            continue;
        trace_line(pen->cr, line.top, line.bottom);
        cairo_stroke(pen->cr);
        *last = line;
    }
}

void gametree_draw_edges(const Pen *pen)
{
    cairo_save(pen->cr);
    for (Look look = 0; look < LOOKS; look++)
        draw_edges_that_look(pen, look);
    cairo_restore(pen->cr);
}

void gametree_draw_move(const Pen *pen, Vertex child, double along, gboolean hinted)
{
    Line line;
    cairo_save(pen->cr);
    take_up(pen, LOOK_CHOSEN);
    if (hinted)
        cairo_set_dash(pen->cr, (double[]){2 * heavy_width(pen), 1.2 * heavy_width(pen)}, 2, 0);
    if (find_line(pen, child, along, &line))
        trace_line(pen->cr, line.top, line.bottom);
    cairo_stroke(pen->cr);
    cairo_restore(pen->cr);
}
