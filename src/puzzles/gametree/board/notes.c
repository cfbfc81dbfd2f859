#include "puzzles/gametree/board/notes.h"

#include "paint/marks.h"
#include "puzzle/wording/value-text.h"
#include "puzzles/gametree/board/nodes.h"

#define LEAST_NOTED_UNIT 7
#define SPOTLIT_TYPE 11 /* The current node's notes are this large if they would not fit. */
#define STROKE_ALONG 0.5
#define GAP 3

static double view_end(const Pen *pen)
{
    return pen->chart.view.x + pen->chart.view.width;
}

static double note_size(const Pen *pen, Vertex vertex)
{
    double unit = chart_unit(&pen->chart, vertex);
    return unit >= LEAST_NOTED_UNIT ? MAX(MIN(9, unit * 1.15), unit * 0.82) : 0;
}

/* Draws a note on top of everything else, beside the point and within the view. */
static void draw_spotlit(Pen *pen, const char *text, Point beside, Colour ground)
{
    Label label =
        pen_fit_label(pen, text, SPOTLIT_TYPE, TRUE, pen->chart.view.width - SPOTLIT_TYPE);
    double half = tag_width(label) / 2;
    if (!rect_contains(rect_grown(pen->chart.view, SPOTLIT_TYPE), beside))
        return;
    pen_write_tag(pen, label,
                  (Point){MIN(beside.x + half, view_end(pen) - half), MAX(beside.y, SPOTLIT_TYPE)},
                  pen->palette->paper, ground);
}

static char *limit_text(const Pen *pen, const char *letter, Value value)
{
    g_autofree char *text = value_text(pen->game, value);
    return g_strconcat(letter, "\u200a=\u200a", text, NULL);
}

/* Writes α over β, to the right of the node. */
static void draw_window(Pen *pen, Vertex vertex, const MinimaxSnapshot *snapshot)
{
    Rect area = chart_area(&pen->chart, vertex);
    Vertex next = pen->tree->nodes[vertex].next;
    double halo = MAX(GAP, chart_unit(&pen->chart, vertex) / 2 - 2);
    double left = area.x + area.width + halo, middle = rect_centre(area).y;
    double room = MIN(view_end(pen), next != NO_VERTEX ? gametree_left_end(pen, next) : G_MAXINT) -
                  GAP - left;
    g_autofree char *alpha = limit_text(pen, "α", snapshot->alpha);
    g_autofree char *beta = limit_text(pen, "β", snapshot->beta);
    double size = pen_fit_label(pen, alpha, note_size(pen, vertex), FALSE, room).size;
    const char *lines[] = {alpha, beta};

    size = pen_fit_label(pen, beta, size, FALSE, room).size;
    for (guint i = 0; i < G_N_ELEMENTS(lines); i++) {
        Label label = pen_fit_label(pen, lines[i], size, FALSE, room);
        pen_write_label(pen, label,
                        (Point){left + label.width / 2, middle + (i - 0.5) * size * 1.25},
                        vertex == pen->here ? pen->palette->spotlight : pen->palette->text);
    }
    if (size == 0 && vertex == pen->here) {
        g_autofree char *both = window_text(pen->game, snapshot);
        draw_spotlit(pen, both, (Point){left + 2 * GAP, middle - SPOTLIT_TYPE},
                     pen->palette->spotlight);
    }
}

/* Strikes through the pruned edges, or squarely across a single one. Returns the right end. */
static double draw_stroke(const Pen *pen, Vertex first, Vertex last)
{
    const Chart *chart = &pen->chart;
    Point from = chart_on_edge(chart, first, STROKE_ALONG),
          to = chart_on_edge(chart, last, STROKE_ALONG);
    Point top = chart_on_edge(chart, first, 0);
    double unit = chart_unit(chart, pen->tree->nodes[first].parent);
    double reach = MAX(1.5, MIN(unit * 0.65, chart_unit(chart, first) * 0.65));
    double angle = first == last ? atan2(top.x - from.x, from.y - top.y) : 0;
    Rect view = rect_grown(chart->view, unit);

    cairo_move_to(pen->cr, CLAMP(from.x - reach * cos(angle), view.x, view.x + view.width),
                  from.y - reach * sin(angle));
    cairo_line_to(pen->cr, CLAMP(to.x + reach * cos(angle), view.x, view.x + view.width),
                  to.y + reach * sin(angle));
    stroke_path(pen->cr, CLAMP(unit / 4.5, 1.2, 4), mark_colour(pen->palette, MARK_PRUNED));
    return to.x + reach * cos(angle);
}

/* The x at which the edges of the next node on the level begin to fill the band below a node. */
static double band_end(const Pen *pen, Vertex vertex)
{
    Vertex next = pen->tree->nodes[vertex].next;
    if (next == NO_VERTEX)
        return view_end(pen);
    return MIN(view_end(pen), gametree_is_leaf(pen->tree, next)
                                  ? chart_area(&pen->chart, next).x
                                  : chart_on_edge(&pen->chart, next + 1, 0.75).x);
}

/* Strikes through a node's pruned edges, and writes the inequality beside the stroke. */
static void draw_cut(Pen *pen, Vertex vertex, const MinimaxSnapshot *snapshot)
{
    const GameNode *node = &pen->tree->nodes[vertex];
    Vertex first = node->children[0], last = node->children[node->child_count - 1];
    Colour red = mark_colour(pen->palette, MARK_PRUNED);

    while (first != last && pen->looks[first] != LOOK_CUT)
        first = pen->tree->nodes[first].next;
    double left = draw_stroke(pen, first, last) + GAP, size = note_size(pen, vertex);
    double y = chart_on_edge(&pen->chart, last, STROKE_ALONG).y;
    g_autofree char *text = cut_text(pen->game, snapshot);
    Label label = pen_fit_label(pen, text, size, TRUE, band_end(pen, vertex) - left - size * 0.7);

    if (label.lettering != NULL)
        pen_write_tag(pen, label, (Point){left + tag_width(label) / 2, y}, red,
                      colour_mix(pen->palette->paper, red, 0.12));
    else if (vertex == pen->here)
        draw_spotlit(pen, text, (Point){left, y}, red);
}

static void draw_notes_at(Pen *pen, Vertex vertex)
{
    const SearchMarks *search_marks = pen->scene->search_marks;
    if (gametree_is_leaf(pen->tree, vertex) || pen->looks[vertex] < LOOK_SEEN ||
        !chart_shows(&pen->chart, vertex))
        return;
    const MinimaxSnapshot *snapshot = search_marks_snapshot(search_marks, &vertex);
    if (snapshot != NULL && snapshot->cut)
        draw_cut(pen, vertex, snapshot);
    if (snapshot != NULL && search_marks_has_windows(search_marks))
        draw_window(pen, vertex, snapshot);
}

void gametree_draw_notes(Pen *pen)
{
    for (Vertex vertex = 0; vertex < pen->tree->node_count; vertex++)
        if (vertex != pen->here)
            draw_notes_at(pen, vertex);
    draw_notes_at(pen, pen->here);
}

/* A value that the parent does not take fades as it rises. */
void gametree_draw_rising_value(Pen *pen)
{
    const SearchMarks *search_marks = pen->scene->search_marks;
    const MinimaxSnapshot *snapshot = search_marks_snapshot(search_marks, &pen->left);
    g_autofree char *text =
        snapshot != NULL ? bound_text(pen->game, search_marks_bound(search_marks, snapshot)) : NULL;
    double amount = ease(pen->scene->progress);
    double opacity = search_marks_step(search_marks) == STEP_TAKE_VALUE ? 1 : 1 - amount * amount;
    Point at = rect_centre(rect_between(chart_area(&pen->chart, pen->left),
                                        chart_area(&pen->chart, pen->here), amount));
    double size = MAX(SPOTLIT_TYPE, chart_unit(&pen->chart, pen->here));

    if (text != NULL && rect_contains(pen->chart.view, at))
        pen_write_tag(pen, pen_fit_label(pen, text, size, TRUE, pen->chart.view.width), at,
                      colour_faded(pen->palette->paper, opacity),
                      colour_faded(pen->palette->spotlight, opacity));
}
