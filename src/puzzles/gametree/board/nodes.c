#include "puzzles/gametree/board/tree-painter.h"

#include "paint/marks.h"
#include "puzzle/wording/value-text.h"

/* A node whose unit is smaller than this is not drawn, and the edges alone show the tree. */
#define LEAST_BOX 1.5
#define LEAST_TRIANGLE 2.8
#define LEAST_RINGED_SIZE 7
#define MOST_NAME_WIDTH 14 /* In units. */

static gboolean points_up(const TreePainter *painter, Vertex vertex)
{
    return gametree_player(painter->tree, vertex) == PLAYER_MAX;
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

static void trace_node_shape(const TreePainter *painter, Vertex vertex, Rect area, double gap)
{
    if (gametree_is_leaf(painter->tree, vertex))
        trace_rounded(painter->cr, rect_grown(area, gap), area.height / 7 + gap);
    else
        trace_triangle(painter->cr, area, points_up(painter, vertex), gap);
}

void gametree_ring_node(const TreePainter *painter, ItemId item, double gap, double width,
                        RingKind kind)
{
    Vertex vertex = (Vertex)item;
    if (vertex >= painter->tree->node_count || !chart_shows(&painter->chart, vertex))
        return;
    Rect area = chart_area(&painter->chart, vertex);
    trace_node_shape(painter, vertex, rect_grown(area, MAX(0, LEAST_RINGED_SIZE - area.height) / 2),
                     gap);
    stroke_path(painter->cr, width, ring_colour(painter->palette, kind));
}

static Colour face_of(const TreePainter *painter, Vertex vertex)
{
    const Palette *palette = painter->palette;
    Look look = painter->looks[vertex];
    Colour hue = gametree_is_leaf(painter->tree, vertex) ? palette->dim_text
                 : points_up(painter, vertex)            ? palette->series[2]
                                                         : palette->series[4];
    if (look == LOOK_CUT || look == LOOK_UNSEEN || painter->scene->is_neutral)
        return palette->paper;
    return colour_mix(palette->paper, look == LOOK_CHOSEN ? palette->accent : hue,
                      look == LOOK_PLAIN && gametree_is_leaf(painter->tree, vertex) ? 0.1 : 0.22);
}

static void draw_shape(const TreePainter *painter, Vertex vertex, Colour face)
{
    Look look = painter->looks[vertex];
    Rect area = chart_area(&painter->chart, vertex);
    double unit = chart_unit(&painter->chart, vertex), width = CLAMP(unit / 11, 0.5, 1.8);
    gboolean dashed = (look == LOOK_CUT || look == LOOK_UNSEEN) && unit >= SMALLEST_TEXT;

    trace_node_shape(painter, vertex, area, 0);
    set_colour(painter->cr, face);
    cairo_fill_preserve(painter->cr);
    stroke_path_dashed(
        painter->cr, look == LOOK_CHOSEN ? 2 * width : width, dashed ? 3 * width : 0, 2 * width,
        look == LOOK_CHOSEN ? mark_colour(painter->palette, MARK_SOLUTION)
                            : look_colour(painter, look, painter->palette->dim_text));
}

static void draw_leaf_value(TreePainter *painter, Vertex leaf, Colour ink)
{
    g_autofree char *text = value_text(painter->game, painter->tree->nodes[leaf].value);
    double width = painter->chart.leaf_width, room = width - CLAMP((width - 16) / 2, 2, 8);
    double unit = painter->chart.leaf_unit;
    /* All leaves have the size that the longest value needs, unless that is much smaller. */
    double size =
        CLAMP(room / (DIGIT_WIDTH * painter->tree->longest_value), unit * 0.8, unit * 1.1);
    Label label = fit_label(painter, text, MAX(size, SMALLEST_TEXT),
                            painter->looks[leaf] >= LOOK_PLAIN, room);
    if (label.lettering == NULL)
        label = fit_label(painter, "…", unit, FALSE, room);
    draw_label(painter, label, chart_centre(&painter->chart, leaf), ink);
}

static gboolean awaits_value(const TreePainter *painter, Vertex vertex)
{
    return vertex == painter->here && painter->source != NO_VERTEX &&
           search_marks_step(painter->scene->search_marks) == STEP_TAKE_VALUE;
}

/* Writes the bound in the wide end of the triangle, or in a pill across it if it is too long. */
static void draw_bound(TreePainter *painter, Vertex vertex, Colour face)
{
    const SearchMarks *search_marks = painter->scene->search_marks;
    const MinimaxSnapshot *snapshot = search_marks_snapshot(search_marks, &vertex);
    if (snapshot == NULL || awaits_value(painter, vertex))
        return;
    g_autofree char *text = bound_text(painter->game, search_marks_bound(search_marks, snapshot));
    if (text == NULL)
        return;

    Rect area = chart_area(&painter->chart, vertex);
    double unit = chart_unit(&painter->chart, vertex);
    double drop = area.height * (points_up(painter, vertex) ? 1 : -1);
    Label label = fit_label(painter, text, unit, TRUE, area.width * 0.54);
    if (label.lettering != NULL && label.size >= unit * 0.62 &&
        label.width >= lettering_width(label.lettering, text) * 0.85) {
        draw_label(painter, label, rect_centre(rect_moved(area, 0, drop * 0.24)),
                   painter->palette->text);
        return;
    }
    Point centre = rect_centre(rect_moved(area, 0, drop * 0.28));
    label = fit_label(painter, text, unit * 0.8, TRUE,
                      MAX(area.width * 0.9, painter->chart.leaf_width));
    Rect pill = tag_area(label, centre);
    if (draw_tag(painter, label, centre, painter->palette->text, face))
        stroke_rounded(painter->cr, pill, pill.height / 2, 1, painter->palette->dim_text);
}

void gametree_draw_node(TreePainter *painter, Vertex vertex, gboolean has_token)
{
    const Palette *palette = painter->palette;
    Look look = painter->looks[vertex];
    Colour face = has_token ? palette->accent : face_of(painter, vertex);
    Colour ink = look < LOOK_PLAIN ? palette->dim_text : palette->text;

    draw_shape(painter, vertex, face);
    if (chart_unit(&painter->chart, vertex) * 1.1 < SMALLEST_TEXT)
        return;
    if (gametree_is_leaf(painter->tree, vertex))
        draw_leaf_value(painter, vertex,
                        has_token ? palette->on_accent
                                  : colour_mix(ink, look_colour(painter, look, ink), 0.6));
    else
        draw_bound(painter, vertex, face);
}

/* An inner node's name stands to its left, by the narrow end. */
static double name_end(const TreePainter *painter, Vertex vertex)
{
    return chart_centre(&painter->chart, vertex).x -
           chart_unit(&painter->chart, vertex) * painter->chart.triangle.x * 0.4;
}

static Label fit_name(TreePainter *painter, Vertex vertex, double room)
{
    const GameNode *node = &painter->tree->nodes[vertex];
    double unit = chart_unit(&painter->chart, vertex);
    return node->child_count > 0 ? fit_label(painter, node->name, unit, node->named,
                                             MIN(room, unit * MOST_NAME_WIDTH))
                                 : fit_label(painter, node->name, unit * 0.75, node->named,
                                             painter->chart.pitch.x - 3);
}

double gametree_left_end(TreePainter *painter, Vertex vertex)
{
    double left = chart_area(&painter->chart, vertex).x;
    return gametree_is_leaf(painter->tree, vertex)
               ? left
               : MIN(left, name_end(painter, vertex) - fit_name(painter, vertex, G_MAXINT).width);
}

static void draw_name(TreePainter *painter, Vertex vertex, double free_from)
{
    Rect area = chart_area(&painter->chart, vertex);
    Label label = fit_name(painter, vertex, name_end(painter, vertex) - free_from - 2);
    Point centre = {rect_centre(area).x, area.y + area.height + label.size * 0.7 + 4};
    Colour ink =
        painter->tree->nodes[vertex].named ? painter->palette->text : painter->palette->dim_text;

    if (!gametree_is_leaf(painter->tree, vertex))
        centre = (Point){name_end(painter, vertex) - label.width / 2,
                         area.y + area.height * (points_up(painter, vertex) ? 0.22 : 0.78)};
    draw_label(painter, label, centre, look_colour(painter, painter->looks[vertex], ink));
}

static gboolean is_drawn(const TreePainter *painter, Vertex vertex)
{
    double least = gametree_is_leaf(painter->tree, vertex) ? LEAST_BOX : LEAST_TRIANGLE;
    return chart_unit(&painter->chart, vertex) >= least && chart_shows(&painter->chart, vertex);
}

void gametree_draw_nodes(TreePainter *painter)
{
    double free_from[GAMETREE_MOST_LEVELS + 1];
    gboolean shows_token =
        painter->scene->search_marks == NULL && painter->looks[painter->here] == LOOK_CHOSEN;

    for (guint level = 0; level <= GAMETREE_MOST_LEVELS; level++)
        free_from[level] = painter->chart.view.x;
    /* The values go first, since a name gives way to them. */
    for (Vertex vertex = 0; vertex < painter->tree->node_count; vertex++)
        if (is_drawn(painter, vertex))
            gametree_draw_node(painter, vertex, shows_token && vertex == painter->here);
    for (Vertex vertex = 0; vertex < painter->tree->node_count; vertex++) {
        if (!is_drawn(painter, vertex))
            continue;
        Rect area = chart_area(&painter->chart, vertex);
        guint level = painter->tree->nodes[vertex].level;
        draw_name(painter, vertex, free_from[level]);
        free_from[level] = area.x + area.width;
    }
    if (shows_token && chart_unit(&painter->chart, painter->here) < SMALLEST_TEXT)
        gametree_ring_node(painter, painter->here, 1, 2.5, RING_SELECTION);
}
