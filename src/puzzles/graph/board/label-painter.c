#include "puzzles/graph/board/label-painter.h"

#include "paint/marks.h"
#include "puzzle/wording/report.h"
#include "puzzles/graph/board/label-text.h"

#define NUMBER_MARGIN 1.5

static gboolean find_label(const LabelPainter *painter, LabelKind kind, guint owner, Label *label)
{
    return labels_find(painter->places, painter->geometry, kind, owner, label) &&
           geometry_is_in_view(painter->geometry, label->area);
}

static void draw_leader(const LabelPainter *painter, Segment leader)
{
    trace_line(painter->cr, leader.from, leader.to);
    stroke_path_dashed(painter->cr, 1.6, 2, 2, painter->scene->palette->text);
}

Rect label_painter_draw_cost(const LabelPainter *painter, guint id, Colour emphasis)
{
    const Palette *palette = painter->scene->palette;
    Label label;

    if (find_label(painter, LABEL_COST, id, &label)) {
        g_autofree char *cost = report_cost(graph_edge(painter->geometry->graph, id)->cost);
        Colour ink = emphasis == 0                 ? palette->text
                     : emphasis == palette->accent ? palette->on_accent
                                                   : palette->paper;
        if (label.is_far)
            draw_leader(painter, label.leader);
        fill_rounded(painter->cr, label.area, label.area.height / 2,
                     emphasis != 0 ? emphasis : palette->paper);
        draw_centred(painter->cr, painter->costs, cost, rect_centre(label.area), ink);
    } else {
        Curve curve = edge_curve(painter->geometry, id);
        label.area = rect_centred(curve_point(&curve, 0.5), 14, 14);
    }
    return label.area;
}

/* The node of the search whose g, h and f are shown at this node of the graph, or NULL. */
static const TreeNode *open_node(const LabelPainter *painter, NodeId node)
{
    const SearchMarks *marks = painter->scene->search_marks;
    return marks != NULL ? search_marks_open_node(marks, &node) : NULL;
}

static guint visit_number(const LabelPainter *painter, NodeId node)
{
    return search_marks_of_state(painter->scene->search_marks, &node).number;
}

void label_painter_draw_leaders(const LabelPainter *painter, NodeId node)
{
    const LabelKind kinds[] = {LABEL_NUMBER, LABEL_ESTIMATE, LABEL_FIGURES};
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
        Label label;
        if (!find_label(painter, kinds[i], node, &label) || !label.is_far ||
            (kinds[i] == LABEL_NUMBER && visit_number(painter, node) == 0) ||
            (kinds[i] == LABEL_FIGURES && open_node(painter, node) == NULL))
            continue;
        draw_leader(painter, label.leader);
    }
}

/* The figures of a node on the frontier take the frontier's colour. */
static void draw_tag(const LabelPainter *painter, Rect area, gboolean is_open)
{
    const Palette *palette = painter->scene->palette;
    fill_rounded(painter->cr, area, label_height(painter->geometry) / 2,
                 is_open ? colour_mix(palette->paper, mark_colour(palette, MARK_FRONTIER), 0.2)
                         : colour_mix(palette->tray, palette->piece, 0.6));
}

static void draw_figure(const LabelPainter *painter, const char *text, Point centre, Colour ink)
{
    double width = lettering_width(painter->figures, text);
    draw_lettering(painter->cr, painter->figures, centre.x - width / 2, centre.y, ink);
}

static void draw_estimate(const LabelPainter *painter, NodeId node)
{
    Label label;
    if (!find_label(painter, LABEL_ESTIMATE, node, &label))
        return;
    gboolean too_high =
        shows_faults(painter->scene) && painter->geometry->rules->overestimates[node];
    g_autofree char *text = node_estimate_text(painter->scene, node);
    draw_tag(painter, label.area, open_node(painter, node) != NULL);
    draw_figure(painter, text, rect_centre(label.area),
                too_high ? painter->scene->palette->danger : painter->scene->palette->text);
}

static void draw_g_and_f(const LabelPainter *painter, NodeId node)
{
    const SearchMarks *marks = painter->scene->search_marks;
    Colour ink = painter->scene->palette->text;
    Label label;
    const TreeNode *open =
        find_label(painter, LABEL_FIGURES, node, &label) ? open_node(painter, node) : NULL;

    if (open == NULL)
        return;
    g_autofree char *g = figure_text('g', open->g);
    g_autofree char *f = search_marks_costs(marks).f
                             ? figure_text('f', search_marks_f(marks, open->g, open->h))
                             : NULL;
    Point centre = rect_centre(label.area);
    double line = label_height(painter->geometry);

    draw_tag(painter, label.area, TRUE);
    if (label.area.height > 1.5 * line) {
        draw_figure(painter, g, (Point){centre.x, centre.y - line * 0.48}, ink);
        draw_figure(painter, f, (Point){centre.x, centre.y + line * 0.52}, ink);
    } else {
        g_autofree char *both = g_strjoin(", ", g, f, NULL);
        draw_figure(painter, both, centre, ink);
    }
}

static void draw_visits(const LabelPainter *painter, StateMark marked, Rect badge)
{
    const Palette *palette = painter->scene->palette;
    gboolean solved = marked.mark == MARK_SOLUTION;
    g_autofree char *text = visits_text(marked);
    g_autoptr(PangoLayout) lettering =
        lettering_new(painter->cr, painter->scene->font_family,
                      badge.height * VISIT_NUMBER_TEXT_SHARE, PANGO_WEIGHT_BOLD);

    fill_rounded(painter->cr, badge, badge.height / 2, solved ? palette->accent : palette->text);
    draw_centred(painter->cr, lettering, text, rect_centre(badge),
                 solved ? palette->on_accent : palette->paper);
}

static void draw_number(const LabelPainter *painter, NodeId node, gboolean is_current)
{
    const Scene *scene = painter->scene;
    StateMark marked = search_marks_of_state(scene->search_marks, &node);
    double height = number_height(painter->geometry), width = visits_width(marked, height);
    Label label;

    if (marked.number == 0)
        return;
    if (!find_label(painter, LABEL_NUMBER, node, &label)) {
        /* Among nodes that are too small for any text, the current one still has its number. */
        if (!is_current || geometry_shows_names(painter->geometry) ||
            has_room_for_numbers(painter->geometry))
            return;
        Rect area = labels_node_area(painter->places, painter->geometry, node);
        label.area = rect_centred((Point){area.x, area.y - height * 0.4}, width, height);
    }
    /* The place has room for later visits, so the badge keeps to the end that is nearer the node.
     */
    Point centre = rect_centre(label.area);
    double slack = MAX(0, label.area.width - width) / 2;
    centre.x += CLAMP(node_centre(painter->geometry, node).x - centre.x, -slack, slack);
    Rect badge = rect_centred(centre, width, height);
    /* A margin sets the number off from the rings under it, which may be of the same colour. */
    fill_rounded(painter->cr, rect_grown(badge, NUMBER_MARGIN), height / 2 + NUMBER_MARGIN,
                 scene->palette->paper);
    draw_visits(painter, marked, badge);
}

void label_painter_draw_node(const LabelPainter *painter, NodeId node, gboolean is_current)
{
    draw_estimate(painter, node);
    draw_g_and_f(painter, node);
    draw_number(painter, node, is_current);
}
