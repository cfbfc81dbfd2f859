#include "paint/marks.h"
#include "puzzle/wording/value-text.h"
#include "puzzles/gametree/board/tree-painter.h"

#define LEAST_NOTED_UNIT 7
#define CALLOUT_SIZE 11      /* The current node's notes are this large if they would not fit. */
#define LEAST_WINDOW_WIDTH 3 /* In sizes of the least text on a slide. */
#define STROKE_ALONG 0.5
#define GAP 3
#define ROOMY_ROW 70 /* Rows this far apart have room for a note between them. */
#define CALLOUT_TRIES 3

static double view_end(const TreePainter *painter)
{
    return painter->chart.view.x + painter->chart.view.width;
}

static double note_size(const TreePainter *painter, Vertex vertex)
{
    double unit = chart_unit(&painter->chart, vertex);
    return unit >= LEAST_NOTED_UNIT ? MAX(MIN(9, unit * 1.15), unit * 0.82) : 0;
}

/* Draws a note in a pill that is centred near the point, within the view and clear of other labels.
 */
static void draw_callout(TreePainter *painter, const char *text, Point near, Colour ink,
                         Colour ground)
{
    Rect view = painter->chart.view;
    Label label = fit_label(painter, text, CALLOUT_SIZE, TRUE, view.width - 2 * CALLOUT_SIZE);
    double half = tag_width(label) / 2 + GAP;
    if (!rect_contains(rect_grown(view, CALLOUT_SIZE), near))
        return;

    Point at = {CLAMP(near.x, view.x + half, view_end(painter) - half), MAX(near.y, label.size)};
    for (guint i = 0; i < CALLOUT_TRIES && at.y >= label.size; i++) {
        if (draw_tag(painter, label, at, ink, ground))
            return;
        at.y -= label.size * 0.7;
    }
}

static char *limit_text(const TreePainter *painter, const char *letter, Value value)
{
    g_autofree char *text = value_text(painter->game, value);
    return g_strconcat(letter, "\u200a=\u200a", text, NULL);
}

/* Shows α and β on the edge that they came down. Each level has only one node on the path, so there
 * is room for them in a crowded tree. */
static void draw_window_above(TreePainter *painter, Vertex vertex, const MinimaxSnapshot *snapshot)
{
    const Palette *palette = painter->palette;
    Rect area = chart_area(&painter->chart, vertex);
    g_autofree char *text = window_text(painter->game, snapshot);
    Point above = {rect_centre(area).x,
                   area.y - scene_text_size(painter->scene, CALLOUT_SIZE) - GAP};

    if (vertex == painter->here)
        draw_callout(painter, text, above, palette->paper, palette->highlight);
    else
        draw_callout(painter, text, above, palette->text,
                     colour_mix(palette->paper, palette->highlight, 0.16));
}

/* Writes α over β, to the right of the node. */
static void draw_window(TreePainter *painter, Vertex vertex, const MinimaxSnapshot *snapshot)
{
    Rect area = chart_area(&painter->chart, vertex);
    Vertex next = painter->tree->nodes[vertex].next;
    double halo = MAX(GAP, chart_unit(&painter->chart, vertex) / 2 - 2);
    double left = area.x + area.width + halo, middle = rect_centre(area).y;
    double room =
        MIN(view_end(painter), next != NO_VERTEX ? gametree_left_end(painter, next) : G_MAXINT) -
        GAP - left;
    g_autofree char *alpha = limit_text(painter, "α", snapshot->alpha);
    g_autofree char *beta = limit_text(painter, "β", snapshot->beta);
    double size = fit_label(painter, alpha, note_size(painter, vertex), FALSE, room).size;
    const char *lines[] = {alpha, beta};

    size = fit_label(painter, beta, size, FALSE, room).size;
    /* The choice does not depend on the values, so that the notes stay put as those change. */
    if (room < painter->scene->least_text_size * LEAST_WINDOW_WIDTH)
        size = 0;
    for (guint i = 0; i < G_N_ELEMENTS(lines); i++) {
        Label label = fit_label(painter, lines[i], size, FALSE, room);
        draw_label(painter, label,
                   (Point){left + label.width / 2, middle + (i - 0.5) * size * 1.25},
                   vertex == painter->here ? painter->palette->highlight : painter->palette->text);
    }
    if (size == 0 && (vertex == painter->here || (painter->looks[vertex] == LOOK_ON_PATH &&
                                                  painter->chart.pitch.y >= ROOMY_ROW)))
        draw_window_above(painter, vertex, snapshot);
}

/* Strikes through the pruned edges, or squarely across a single one. Returns the right end. */
static double draw_stroke(const TreePainter *painter, Vertex first, Vertex last)
{
    const Chart *chart = &painter->chart;
    Point from = chart_on_edge(chart, first, STROKE_ALONG),
          to = chart_on_edge(chart, last, STROKE_ALONG);
    Point top = chart_on_edge(chart, first, 0);
    double unit = chart_unit(chart, painter->tree->nodes[first].parent);
    double reach = MAX(1.5, MIN(unit * 0.65, chart_unit(chart, first) * 0.65));
    double angle = first == last ? atan2(top.x - from.x, from.y - top.y) : 0;
    Rect view = rect_grown(chart->view, unit);

    cairo_move_to(painter->cr, CLAMP(from.x - reach * cos(angle), view.x, view.x + view.width),
                  from.y - reach * sin(angle));
    cairo_line_to(painter->cr, CLAMP(to.x + reach * cos(angle), view.x, view.x + view.width),
                  to.y + reach * sin(angle));
    stroke_path(painter->cr, CLAMP(unit / 4.5, 1.2, 4), mark_colour(painter->palette, MARK_PRUNED));
    return to.x + reach * cos(angle);
}

/* The x at which the edges of the next node on the level begin to fill the band below a node. */
static double band_end(const TreePainter *painter, Vertex vertex)
{
    Vertex next = painter->tree->nodes[vertex].next;
    if (next == NO_VERTEX)
        return view_end(painter);
    return MIN(view_end(painter), gametree_is_leaf(painter->tree, next)
                                      ? chart_area(&painter->chart, next).x
                                      : chart_on_edge(&painter->chart, next + 1, 0.75).x);
}

/* Strikes through a node's pruned edges, and writes the inequality beside the stroke. */
static void draw_cut(TreePainter *painter, Vertex vertex, const MinimaxSnapshot *snapshot)
{
    const GameNode *node = &painter->tree->nodes[vertex];
    Vertex first = node->children[0], last = node->children[node->child_count - 1];
    Colour red = mark_colour(painter->palette, MARK_PRUNED);

    while (first != last && painter->looks[first] != LOOK_CUT)
        first = painter->tree->nodes[first].next;
    double left = draw_stroke(painter, first, last) + GAP, size = note_size(painter, vertex);
    double y = chart_on_edge(&painter->chart, last, STROKE_ALONG).y;
    g_autofree char *text = cut_text(painter->game, snapshot);
    double room = band_end(painter, vertex) - left - scene_text_size(painter->scene, size) * 0.7;
    Label label = fit_label(painter, text, size, TRUE, room);

    if (label.lettering != NULL) {
        draw_tag(painter, label, (Point){left + tag_width(label) / 2, y}, red,
                 colour_mix(painter->palette->paper, red, 0.12));
    } else if (vertex == painter->here) {
        label = fit_label(painter, text, CALLOUT_SIZE, TRUE, painter->chart.view.width);
        draw_callout(painter, text, (Point){left + tag_width(label) / 2 + GAP, y},
                     painter->palette->paper, red);
    }
}

static void draw_notes_at(TreePainter *painter, Vertex vertex)
{
    const SearchMarks *search_marks = painter->scene->search_marks;
    if (gametree_is_leaf(painter->tree, vertex) || painter->looks[vertex] < LOOK_SEEN ||
        !chart_shows(&painter->chart, vertex))
        return;
    const MinimaxSnapshot *snapshot = search_marks_snapshot(search_marks, &vertex);
    if (snapshot != NULL && snapshot->cut)
        draw_cut(painter, vertex, snapshot);
    if (snapshot != NULL && search_marks_has_windows(search_marks))
        draw_window(painter, vertex, snapshot);
}

/* The current node has the first choice of room. */
void gametree_draw_notes(TreePainter *painter)
{
    draw_notes_at(painter, painter->here);
    for (Vertex vertex = 0; vertex < painter->tree->node_count; vertex++)
        if (vertex != painter->here)
            draw_notes_at(painter, vertex);
}

/* A value that the parent does not take fades as it rises. */
void gametree_draw_rising_value(TreePainter *painter)
{
    const SearchMarks *search_marks = painter->scene->search_marks;
    const MinimaxSnapshot *snapshot = search_marks_snapshot(search_marks, &painter->source);
    g_autofree char *text =
        snapshot != NULL ? bound_text(painter->game, search_marks_bound(search_marks, snapshot))
                         : NULL;
    double amount = ease(painter->scene->progress);
    double opacity = search_marks_step(search_marks) == STEP_TAKE_VALUE ? 1 : 1 - amount * amount;
    Point at = rect_centre(rect_between(chart_area(&painter->chart, painter->source),
                                        chart_area(&painter->chart, painter->here), amount));
    double size = MAX(CALLOUT_SIZE, chart_unit(&painter->chart, painter->here));

    if (text != NULL && rect_contains(painter->chart.view, at))
        draw_tag(painter, fit_label(painter, text, size, TRUE, painter->chart.view.width), at,
                 colour_faded(painter->palette->paper, opacity),
                 colour_faded(painter->palette->highlight, opacity));
}
