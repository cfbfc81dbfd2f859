#include "puzzles/gametree/board/painter.h"

#include "board/motion.h"
#include "puzzles/gametree/board/board.h"
#include "puzzles/gametree/board/edges.h"
#include "puzzles/gametree/board/editor.h"
#include "puzzles/gametree/board/nodes.h"
#include "puzzles/gametree/board/notes.h"

#define TRAVEL_SHARE 0.8 /* See move_progress(). */
#define MOST_NODES_DRAWN_FINELY 300

char *gametree_tally(const Scene *scene)
{
    gboolean is_solved = scene->search_marks != NULL
                             ? search_marks_step(scene->search_marks) == STEP_BEST_LINE
                             : scene->editing && scene->trail_length > 0;
    return is_solved ? gametree_describe_reading(gametree_of(scene->to)) : NULL;
}

static void draw_tally(const Pen *pen)
{
    Rect area = pen->chart.tally;
    g_autofree char *text = gametree_tally(pen->scene);
    g_autoptr(PangoLayout) lettering = lettering_new(
        pen->cr, pen->scene->font_family, CLAMP(area.width / 12, 11, 15), PANGO_WEIGHT_NORMAL);
    double width = lettering_width(lettering, text != NULL ? text : "");
    int height = 0;

    pango_layout_set_alignment(lettering, area.x > 0 ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT);
    /* A text that needs two lines is split about evenly. */
    double wrap = width < area.width ? area.width : MIN(area.width, width * 0.58);
    pango_layout_set_width(lettering, pango_units_from_double(wrap));
    pango_layout_get_pixel_size(lettering, NULL, &height);
    Point corner = {area.x > 0 ? rect_centre(area).x - wrap / 2 : 2,
                    rect_centre(area).y - height / 2.0};
    draw_lettering_at(pen->cr, lettering, corner, pen->palette->text);
}

static void name_levels(Pen *pen)
{
    const Chart *chart = &pen->chart;
    double size = MIN(chart->view.x / 3.6, chart->pitch.y * 0.8);

    for (guint level = 0; level < pen->tree->levels; level++) {
        const char *name =
            player_name(pen->scene->to, player_at_level(pen->tree->root_player, level));
        Point centre = {chart->view.x / 2 + 2, chart->origin.y + level * chart->pitch.y};
        if (rect_contains(rect_grown(chart->sheet, -size / 2), centre))
            pen_write_label(pen, pen_fit_label(pen, name, size, TRUE, chart->view.x - 6), centre,
                            pen->palette->dim_text);
    }
}

static gboolean is_node(const Pen *pen, ItemId item)
{
    return item != NO_ITEM && (Vertex)item < pen->tree->node_count;
}

static void draw_hands(const Pen *pen)
{
    const Handling *hands = &pen->scene->handling;
    if (pen->scene->editing ||
        (is_node(pen, hands->hovered) && pen->tree->nodes[hands->hovered].parent == pen->here))
        gametree_ring_node(pen, hands->hovered, 2, 3, RING_HOVER);
    gametree_ring_node(pen, hands->selected, 1.5, 3.5, RING_SELECTION);
    gametree_ring_node(pen, hands->focused, 5, 1.5, RING_FOCUS);
}

static void draw_hint(const Pen *pen)
{
    const GameNode *node = &pen->tree->nodes[pen->here];
    if (pen->scene->hint == NULL || *pen->scene->hint >= node->child_count)
        return;
    gametree_draw_move(pen, node->children[*pen->scene->hint], 1, TRUE);
    gametree_ring_node(pen, node->children[*pen->scene->hint], 1.5, 3, RING_HINT);
}

static void draw_still(Pen *pen)
{
    double unit = chart_unit(&pen->chart, pen->here);

    gametree_draw_edges(pen);
    draw_hint(pen);
    gametree_draw_nodes(pen);
    if (pen->scene->search_marks != NULL) {
        gametree_ring_node(pen, pen->here, MAX(2.5, unit * 0.22), MAX(2, unit * 0.16), RING_LATEST);
        gametree_draw_notes(pen);
    }
    draw_hands(pen);
}

/* The node follows the pointer, and a bar stands where it would go among its siblings. */
static void draw_dragged(Pen *pen, Vertex vertex)
{
    const GameNode *node = &pen->tree->nodes[vertex];
    Point pull = pen->scene->handling.drag;
    Move place = chart_drop_place(&pen->chart, vertex, pull);
    Rect passed =
        rect_grown(chart_area(&pen->chart, pen->tree->nodes[node->parent].children[place]), 6);

    if (place != node->move)
        fill_rounded(pen->cr,
                     (Rect){passed.x - 2 + (place > node->move ? passed.width : 0), passed.y, 4,
                            passed.height},
                     2, pen->palette->accent);
    cairo_translate(pen->cr, pull.x, pull.y);
    gametree_draw_node(pen, vertex, TRUE);
}

static void draw_travel(Pen *pen)
{
    double amount = ease(move_progress(pen->scene, TRAVEL_SHARE));
    double radius = MAX(4, chart_unit(&pen->chart, pen->left) * 0.5);

    gametree_draw_move(pen, pen->here, amount, FALSE);
    if (amount < 1) {
        fill_circle(pen->cr, chart_on_edge(&pen->chart, pen->here, amount), radius,
                    pen->palette->accent);
    } else {
        pen->looks[pen->here] = LOOK_CHOSEN;
        gametree_draw_node(pen, pen->here, TRUE);
    }
}

static void draw_moving(Pen *pen)
{
    ItemId dragged = pen->scene->handling.dragged;
    if (is_node(pen, dragged) && dragged != ROOT_VERTEX && scene_is_dragging(pen->scene))
        draw_dragged(pen, (Vertex)dragged);
    else if (pen->left != NO_VERTEX)
        (pen->scene->search_marks != NULL ? gametree_draw_rising_value : draw_travel)(pen);
}

void gametree_draw(cairo_t *cr, const Scene *scene, Layer layer)
{
    if (layer == LAYER_MOVING && scene->progress == 1)
        return;
    g_auto(Pen) pen = pen_new(cr, scene);
    Rect view = pen.chart.view;

    if (layer == LAYER_STILL) {
        draw_paper(cr, scene->palette, pen.chart.sheet);
        name_levels(&pen);
        draw_tally(&pen);
    }
    save_and_clip(cr, (Rect){floor(view.x), 1, floor(view.width) - 1, floor(view.height) - 2});
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    if (pen.tree->node_count > MOST_NODES_DRAWN_FINELY && pen.chart.leaf_unit < SMALLEST_TYPE)
        cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
    (layer == LAYER_STILL ? draw_still : draw_moving)(&pen);
    cairo_restore(cr);
}
