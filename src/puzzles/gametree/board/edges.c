#include "puzzles/gametree/board/tree-painter.h"

#include "board/line-batch.h"
#include "paint/marks.h"

/* An edge that lies this close to the previous one, at both ends, is not drawn. */
#define LEAST_SPACING 2.5

typedef struct {
    Point top, bottom;
} Line;

static double plain_width(const TreePainter *painter)
{
    return CLAMP(painter->chart.leaf_unit / 10, 0.7, 2);
}

static double heavy_width(const TreePainter *painter)
{
    return 1.4 * plain_width(painter) + 1.5;
}

/* Clips an edge to the view. Zoomed in, a wide tree has edges too long for cairo to draw well. */
static Point clipped_to(Rect view, Point end, Point other)
{
    double x = CLAMP(end.x, view.x, view.x + view.width);
    return x == end.x ? end
                      : (Point){x, end.y + (other.y - end.y) * (x - end.x) / (other.x - end.x)};
}

static gboolean find_line(const TreePainter *painter, Vertex child, double along, Line *line)
{
    Rect view = rect_grown(painter->chart.view, 4);
    Point top = chart_on_edge(&painter->chart, child, 0),
          bottom = chart_on_edge(&painter->chart, child, along);

    if (MAX(top.x, bottom.x) < view.x || MIN(top.x, bottom.x) > view.x + view.width ||
        bottom.y < view.y || top.y > view.y + view.height)
        return FALSE;
    *line = (Line){clipped_to(view, top, bottom), clipped_to(view, bottom, top)};
    return TRUE;
}

static gboolean are_close(Point a, Point b)
{
    return fabs(a.x - b.x) + fabs(a.y - b.y) < LEAST_SPACING;
}

static Colour edge_colour(const TreePainter *painter, Look look)
{
    const Palette *palette = painter->palette;
    const Colour colours[LOOKS] = {
        [LOOK_CUT] = colour_mix(palette->line, palette->paper, 0.15),
        [LOOK_UNSEEN] = palette->line,
        [LOOK_PLAIN] = palette->dim_text,
        [LOOK_SEEN] = palette->dim_text,
        [LOOK_ON_PATH] = palette->highlight,
        [LOOK_CHOSEN] = mark_colour(palette, MARK_SOLUTION),
    };
    return colours[look];
}

static void set_edge_style(const TreePainter *painter, Look look)
{
    double width = look == LOOK_CHOSEN    ? heavy_width(painter)
                   : look == LOOK_ON_PATH ? plain_width(painter) + 1
                                          : plain_width(painter);
    gboolean dotted = look == LOOK_CUT && painter->chart.leaf_unit >= SMALLEST_TEXT;

    set_colour(painter->cr, edge_colour(painter, look));
    cairo_set_line_width(painter->cr, width);
    cairo_set_dash(painter->cr, (double[]){3 * width, 2.5 * width}, dotted ? 2 : 0, 0);
}

/* The edge into the start node is not part of the search or walk, so it looks like the parent. */
static Look look_of_edge(const TreePainter *painter, Vertex child)
{
    return child == painter->start ? painter->looks[painter->tree->nodes[child].parent]
                                   : painter->looks[child];
}

static void draw_edges_that_look(const TreePainter *painter, Look look)
{
    Line latest[GAMETREE_MOST_LEVELS + 1] = {0}, line;
    g_autoptr(GArray) batch = g_array_new(FALSE, FALSE, sizeof(BatchLine));

    set_edge_style(painter, look);
    double width = cairo_get_line_width(painter->cr);
    gboolean in_bulk = gametree_is_large(painter->tree) && draws_on_image(painter->cr) &&
                       cairo_get_dash_count(painter->cr) == 0;
    for (Vertex child = 1; child < painter->tree->node_count; child++) {
        Line *last = &latest[painter->tree->nodes[child].level];
        if (look_of_edge(painter, child) != look || !find_line(painter, child, 1, &line) ||
            (are_close(line.top, last->top) && are_close(line.bottom, last->bottom)))
            continue;
        if (in_bulk) {
            g_array_append_val(batch, ((BatchLine){line.top, line.bottom, width, width}));
        } else {
            trace_line(painter->cr, line.top, line.bottom);
            cairo_stroke(painter->cr);
        }
        *last = line;
    }
    if (batch->len > 0)
        draw_line_batch(painter->cr, batch, edge_colour(painter, look));
}

void gametree_draw_edges(const TreePainter *painter)
{
    cairo_save(painter->cr);
    for (Look look = 0; look < LOOKS; look++)
        draw_edges_that_look(painter, look);
    cairo_restore(painter->cr);
}

void gametree_draw_move(const TreePainter *painter, Vertex child, double along, gboolean hinted)
{
    Line line;
    cairo_save(painter->cr);
    set_edge_style(painter, LOOK_CHOSEN);
    if (hinted)
        cairo_set_dash(painter->cr,
                       (double[]){2 * heavy_width(painter), 1.2 * heavy_width(painter)}, 2, 0);
    if (find_line(painter, child, along, &line))
        trace_line(painter->cr, line.top, line.bottom);
    cairo_stroke(painter->cr);
    cairo_restore(painter->cr);
}
