#include "puzzles/gametree/board/painter.h"

#include "board/motion.h"
#include "puzzle/wording/report.h"
#include "puzzles/gametree/board/board.h"
#include "puzzles/gametree/board/editor.h"
#include "puzzles/gametree/board/tree-painter.h"

#include <glib/gi18n.h>

#define TRAVEL_SHARE 0.8   /* See move_progress(). */
#define SUMMARY_SHARE 0.64 /* The size of its text, over its height. */
#define MOST_NODES_DRAWN_FINELY 300

char *gametree_summary(const Scene *scene)
{
    const SearchMarks *marks = scene->search_marks;
    const GameTree *tree = gametree_of(scene->to);
    guint read = 0, all = 0;
    if (marks == NULL)
        return NULL;

    Vertex start = gametree_vertex_of(search_marks_start(marks));
    for (Vertex vertex = start; vertex < tree->nodes[start].end; vertex++) {
        if (gametree_is_leaf(tree, vertex)) {
            all++;
            read += search_marks_snapshot(marks, &vertex) != NULL;
        }
    }
    if (search_marks_step(marks) == STEP_BEST_LINE)
        return gametree_describe_reading(search_marks_has_windows(marks), read, all);

    g_autofree char *read_text = report_count(read);
    g_autofree char *all_text = report_count(all);
    return g_strdup_printf(_("Leaves read so far: %s of %s"), read_text, all_text);
}

static void draw_summary(TreePainter *painter)
{
    Rect area = painter->chart.summary;
    g_autofree char *text = gametree_summary(painter->scene);
    if (text != NULL)
        draw_label(
            painter, fit_label(painter, text, area.height * SUMMARY_SHARE, FALSE, area.width),
            (Point){rect_centre(area).x, area.y + area.height * 0.42}, painter->palette->text);
}

/* A name of two words takes two lines, and only its last word where the rows are too close. */
static void name_level(TreePainter *painter, Player player, Point centre, double size)
{
    const Chart *chart = &painter->chart;
    /* Translators: it names a row of a game tree. A space starts a second line. */
    const char *name = player == PLAYER_MAX ? C_("row", "MAX") : C_("row", "MIN");
    g_auto(GStrv) words = g_strsplit(name, " ", 2);
    double line = scene_text_size(painter->scene, size) * 1.25;
    guint count = g_strv_length(words), first = count * line > chart->pitch.y ? count - 1 : 0;

    centre.y -= (count - first - 1) * line / 2;
    for (guint i = first; i < count; i++) {
        if (rect_contains(rect_grown(chart->sheet, -size / 2), centre))
            draw_label(painter, fit_label(painter, words[i], size, TRUE, chart->view.x - 6), centre,
                       painter->palette->dim_text);
        centre.y += line;
    }
}

static void name_levels(TreePainter *painter)
{
    const Chart *chart = &painter->chart;
    double size = MIN(chart->view.x / 3.9, chart->pitch.y * 0.8);

    for (guint level = 0; level < painter->tree->levels; level++)
        name_level(painter, player_at_level(painter->tree->root_player, level),
                   (Point){chart->view.x / 2 + 2, chart->origin.y + level * chart->pitch.y}, size);
}

static gboolean is_node(const TreePainter *painter, ItemId item)
{
    return item != NO_ITEM && (Vertex)item < painter->tree->node_count;
}

static void draw_rings(const TreePainter *painter)
{
    const InputState *input_state = &painter->scene->input_state;
    if (painter->scene->editing ||
        (is_node(painter, input_state->hovered) &&
         painter->tree->nodes[input_state->hovered].parent == painter->here))
        gametree_ring_node(painter, input_state->hovered, 2, 3, RING_HOVER);
    gametree_ring_node(painter, input_state->selected, 1.5, 3.5, RING_SELECTION);
    gametree_ring_node(painter, input_state->focused, 5, 1.5, RING_FOCUS);
}

static void draw_hint(const TreePainter *painter)
{
    const GameNode *node = &painter->tree->nodes[painter->here];
    if (painter->scene->hint == NULL || *painter->scene->hint >= node->child_count)
        return;
    gametree_draw_move(painter, node->children[*painter->scene->hint], 1, TRUE);
    gametree_ring_node(painter, node->children[*painter->scene->hint], 1.5, 3, RING_HINT);
}

static void draw_still(TreePainter *painter)
{
    double unit = chart_unit(&painter->chart, painter->here);

    gametree_draw_edges(painter);
    draw_hint(painter);
    gametree_draw_nodes(painter);
    if (painter->scene->search_marks != NULL) {
        gametree_ring_node(painter, painter->here, MAX(2.5, unit * 0.22), MAX(2, unit * 0.16),
                           RING_LATEST);
        gametree_draw_notes(painter);
    }
    draw_rings(painter);
}

/* The node follows the pointer, and a bar stands where it would go among its siblings. */
static void draw_dragged(TreePainter *painter, Vertex vertex)
{
    const GameNode *node = &painter->tree->nodes[vertex];
    Point drag = painter->scene->input_state.drag;
    Move place = chart_drop_place(&painter->chart, vertex, drag);
    Rect passed = rect_grown(
        chart_area(&painter->chart, painter->tree->nodes[node->parent].children[place]), 6);

    if (place != node->move)
        fill_rounded(painter->cr,
                     (Rect){passed.x - 2 + (place > node->move ? passed.width : 0), passed.y, 4,
                            passed.height},
                     2, painter->palette->accent);
    cairo_translate(painter->cr, drag.x, drag.y);
    gametree_draw_node(painter, vertex, TRUE);
}

static void draw_travel(TreePainter *painter)
{
    double amount = ease(move_progress(painter->scene, TRAVEL_SHARE));
    double radius = MAX(4, chart_unit(&painter->chart, painter->source) * 0.5);

    gametree_draw_move(painter, painter->here, amount, FALSE);
    if (amount < 1) {
        fill_circle(painter->cr, chart_on_edge(&painter->chart, painter->here, amount), radius,
                    painter->palette->accent);
    } else {
        painter->looks[painter->here] = LOOK_CHOSEN;
        gametree_draw_node(painter, painter->here, TRUE);
    }
}

static void draw_moving(TreePainter *painter)
{
    ItemId dragged = painter->scene->input_state.dragged;
    if (is_node(painter, dragged) && dragged != ROOT_VERTEX && scene_is_dragging(painter->scene))
        draw_dragged(painter, (Vertex)dragged);
    else if (painter->source != NO_VERTEX)
        (painter->scene->search_marks != NULL ? gametree_draw_rising_value : draw_travel)(painter);
}

void gametree_draw(cairo_t *cr, const Scene *scene, Layer layer)
{
    if (layer == LAYER_MOVING && scene->progress == 1)
        return;
    g_auto(TreePainter) painter = tree_painter_new(cr, scene);
    Rect view = painter.chart.view;

    if (layer == LAYER_STILL) {
        draw_paper(cr, scene->palette, (Rect){0, 0, scene->width, scene->height});
        name_levels(&painter);
        draw_summary(&painter);
    }
    save_and_clip(cr, (Rect){floor(view.x), 1, floor(view.width) - 1, floor(view.height) - 2});
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    if (painter.tree->node_count > MOST_NODES_DRAWN_FINELY &&
        painter.chart.leaf_unit < SMALLEST_TEXT)
        cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
    (layer == LAYER_STILL ? draw_still : draw_moving)(&painter);
    cairo_restore(cr);
}
