#include "puzzles/gametree/board/nodes.h"

#include "paint/marks.h"
#include "puzzle/wording/value-text.h"

/* A node whose unit is smaller than this is not drawn, and the edges alone show the tree. */
#define LEAST_BOX 1.5
#define LEAST_TRIANGLE 2.8
#define LEAST_RINGED_SIZE 7
#define MOST_NAME_WIDTH 14 /* In units. */

static gboolean points_up(const Pen *pen, Vertex vertex)
{
    return gametree_player(pen->tree, vertex) == PLAYER_MAX;
}

/* Traces a triangle whose sides lie `gap` outside those of the one that fills the area. */
static void trace_triangle(cairo_t *cr, Rect area, gboolean up, double gap)
{
    double turn = up ? 1 : -1, slope = atan2(area.height, area.width / 2);
    double facing[] = {-G_PI_2 - slope, -G_PI_2 + slope, G_PI_2, 3 * G_PI_2 - slope};
    Point corners[] = {{0, -0.5}, {0.5, 0.5}, {-0.5, 0.5}}, centre = rect_centre(area);

    cairo_new_path(cr);
    for (guint i = 0; i < G_N_ELEMENTS(corners); i++)
        cairo_arc(cr, centre.x + turn * corners[i].x * area.width,
                  centre.y + turn * corners[i].y * area.height, gap, facing[i] + (up ? 0 : G_PI),
                  facing[i + 1] + (up ? 0 : G_PI));
    cairo_close_path(cr);
}

static void trace_node_shape(const Pen *pen, Vertex vertex, Rect area, double gap)
{
    if (gametree_is_leaf(pen->tree, vertex))
        trace_rounded(pen->cr, rect_grown(area, gap), area.height / 7 + gap);
    else
        trace_triangle(pen->cr, area, points_up(pen, vertex), gap);
}

void gametree_ring_node(const Pen *pen, ItemId item, double gap, double width, RingKind kind)
{
    Vertex vertex = (Vertex)item;
    if (vertex >= pen->tree->node_count || !chart_shows(&pen->chart, vertex))
        return;
    Rect area = chart_area(&pen->chart, vertex);
    trace_node_shape(pen, vertex, rect_grown(area, MAX(0, LEAST_RINGED_SIZE - area.height) / 2),
                     gap);
    stroke_path(pen->cr, width, ring_colour(pen->palette, kind));
}

static Colour face_of(const Pen *pen, Vertex vertex)
{
    const Palette *palette = pen->palette;
    Look look = pen->looks[vertex];
    Colour hue = gametree_is_leaf(pen->tree, vertex) ? palette->dim_text
                 : points_up(pen, vertex)            ? palette->series[2]
                                                     : palette->series[4];
    if (look == LOOK_CUT || look == LOOK_UNSEEN)
        return palette->paper;
    return colour_mix(palette->paper, look == LOOK_CHOSEN ? palette->accent : hue,
                      look == LOOK_PLAIN && gametree_is_leaf(pen->tree, vertex) ? 0.1 : 0.22);
}

static void draw_shape(const Pen *pen, Vertex vertex, Colour face)
{
    Look look = pen->looks[vertex];
    Rect area = chart_area(&pen->chart, vertex);
    double unit = chart_unit(&pen->chart, vertex), width = CLAMP(unit / 11, 0.5, 1.8);
    gboolean dashed = (look == LOOK_CUT || look == LOOK_UNSEEN) && unit >= SMALLEST_TYPE;

    trace_node_shape(pen, vertex, area, 0);
    set_colour(pen->cr, face);
    cairo_fill_preserve(pen->cr);
    stroke_path_dashed(pen->cr, look == LOOK_CHOSEN ? 2 * width : width, dashed ? 3 * width : 0,
                       2 * width,
                       look == LOOK_CHOSEN ? mark_colour(pen->palette, MARK_SOLUTION)
                                           : pen_ink(pen, look, pen->palette->dim_text));
}

static void draw_leaf_value(Pen *pen, Vertex leaf, Colour ink)
{
    g_autofree char *text = value_text(pen->game, pen->tree->nodes[leaf].value);
    Label label = pen_fit_label(pen, text, pen->chart.leaf_unit * 1.1,
                                pen->looks[leaf] >= LOOK_PLAIN, pen->chart.leaf_width - 2);
    if (label.lettering == NULL)
        label = pen_fit_label(pen, "…", pen->chart.leaf_unit, FALSE, pen->chart.leaf_width - 2);
    pen_write_label(pen, label, chart_centre(&pen->chart, leaf), ink);
}

static gboolean awaits_value(const Pen *pen, Vertex vertex)
{
    return vertex == pen->here && pen->left != NO_VERTEX &&
           search_marks_step(pen->scene->search_marks) == STEP_TAKE_VALUE;
}

/* Writes the bound in the wide end of the triangle, or in a pill across it if it is too long. */
static void draw_bound(Pen *pen, Vertex vertex, Colour face)
{
    const SearchMarks *search_marks = pen->scene->search_marks;
    const MinimaxSnapshot *snapshot = search_marks_snapshot(search_marks, &vertex);
    if (snapshot == NULL || awaits_value(pen, vertex))
        return;
    g_autofree char *text = bound_text(pen->game, search_marks_bound(search_marks, snapshot));
    if (text == NULL)
        return;

    Rect area = chart_area(&pen->chart, vertex);
    double unit = chart_unit(&pen->chart, vertex);
    Point centre =
        rect_centre(rect_moved(area, 0, area.height * (points_up(pen, vertex) ? 0.22 : -0.22)));
    Label label = pen_fit_label(pen, text, unit * 1.05, TRUE, area.width * 0.56);
    if (label.size >= unit * 0.72)
        pen_write_label(pen, label, centre, pen->palette->text);
    else
        pen_write_tag(
            pen,
            pen_fit_label(pen, text, unit * 0.85, TRUE, MAX(area.width, pen->chart.leaf_width)),
            centre, pen->palette->text, face);
}

void gametree_draw_node(Pen *pen, Vertex vertex, gboolean has_token)
{
    const Palette *palette = pen->palette;
    Look look = pen->looks[vertex];
    Colour face = has_token ? palette->accent : face_of(pen, vertex);
    Colour ink = look < LOOK_PLAIN ? palette->dim_text : palette->text;

    draw_shape(pen, vertex, face);
    if (chart_unit(&pen->chart, vertex) * 1.1 < SMALLEST_TYPE)
        return;
    if (gametree_is_leaf(pen->tree, vertex))
        draw_leaf_value(pen, vertex,
                        has_token ? palette->on_accent
                                  : colour_mix(ink, pen_ink(pen, look, ink), 0.6));
    else
        draw_bound(pen, vertex, face);
}

/* An inner node's name stands to its left, by the narrow end. */
static double name_end(const Pen *pen, Vertex vertex)
{
    return chart_centre(&pen->chart, vertex).x - chart_unit(&pen->chart, vertex) * 1.15;
}

static Label fit_name(Pen *pen, Vertex vertex, double room)
{
    const GameNode *node = &pen->tree->nodes[vertex];
    double unit = chart_unit(&pen->chart, vertex);
    return node->child_count > 0
               ? pen_fit_label(pen, node->name, unit, node->named,
                               MIN(room, unit * MOST_NAME_WIDTH))
               : pen_fit_label(pen, node->name, unit * 0.75, node->named, pen->chart.pitch.x - 3);
}

double gametree_left_end(Pen *pen, Vertex vertex)
{
    double left = chart_area(&pen->chart, vertex).x;
    return gametree_is_leaf(pen->tree, vertex)
               ? left
               : MIN(left, name_end(pen, vertex) - fit_name(pen, vertex, G_MAXINT).width);
}

static void draw_name(Pen *pen, Vertex vertex, double free_from)
{
    Rect area = chart_area(&pen->chart, vertex);
    Label label = fit_name(pen, vertex, name_end(pen, vertex) - free_from - 2);
    Point centre = {rect_centre(area).x, area.y + area.height + label.size * 0.6 + 4};
    Colour ink = pen->tree->nodes[vertex].named ? pen->palette->text : pen->palette->dim_text;

    if (!gametree_is_leaf(pen->tree, vertex))
        centre = (Point){name_end(pen, vertex) - label.width / 2,
                         area.y + area.height * (points_up(pen, vertex) ? 0.27 : 0.73)};
    pen_write_label(pen, label, centre, pen_ink(pen, pen->looks[vertex], ink));
}

void gametree_draw_nodes(Pen *pen)
{
    double free_from[GAMETREE_MOST_LEVELS + 1];
    gboolean shows_token = pen->scene->search_marks == NULL && pen->looks[pen->here] == LOOK_CHOSEN;

    for (guint level = 0; level <= GAMETREE_MOST_LEVELS; level++)
        free_from[level] = pen->chart.view.x;
    for (Vertex vertex = 0; vertex < pen->tree->node_count; vertex++) {
        double least = gametree_is_leaf(pen->tree, vertex) ? LEAST_BOX : LEAST_TRIANGLE;
        if (chart_unit(&pen->chart, vertex) < least || !chart_shows(&pen->chart, vertex))
            continue;
        Rect area = chart_area(&pen->chart, vertex);
        guint level = pen->tree->nodes[vertex].level;
        gametree_draw_node(pen, vertex, shows_token && vertex == pen->here);
        draw_name(pen, vertex, free_from[level]);
        free_from[level] = area.x + area.width;
    }
    if (shows_token && chart_unit(&pen->chart, pen->here) < SMALLEST_TYPE)
        gametree_ring_node(pen, pen->here, 1, 2.5, RING_SELECTION);
}
