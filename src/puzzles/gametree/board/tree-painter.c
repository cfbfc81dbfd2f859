#include "puzzles/gametree/board/tree-painter.h"

#include "board/motion.h"

#define NARROWEST_SQUEEZE 0.68

static void find_search_looks(TreePainter *painter)
{
    static const Look by_mark[] = {
        [MARK_NONE] = LOOK_UNSEEN,     [MARK_PRUNED] = LOOK_CUT,      [MARK_EXPANDED] = LOOK_SEEN,
        [MARK_FRONTIER] = LOOK_UNSEEN, [MARK_SOLUTION] = LOOK_CHOSEN,
    };
    const SearchMarks *search_marks = painter->scene->search_marks;
    const GameNode *nodes = painter->tree->nodes;
    Vertex from = gametree_current(painter->scene->from);

    painter->start = gametree_vertex_of(search_marks_start(search_marks));
    for (Vertex vertex = 0; vertex < painter->tree->node_count; vertex++) {
        Look look = by_mark[search_marks_of_state(search_marks, &vertex).mark];
        if (vertex != ROOT_VERTEX && painter->looks[nodes[vertex].parent] == LOOK_CUT)
            look = LOOK_CUT;
        else if (look == LOOK_SEEN && gametree_is_under(painter->tree, painter->here, vertex))
            look = LOOK_ON_PATH;
        painter->looks[vertex] = (guint8)look;
    }
    if ((search_marks_step(search_marks) == STEP_TAKE_VALUE ||
         search_marks_step(search_marks) == STEP_KEEP_VALUE) &&
        painter->scene->progress < 1 &&
        painter->scene->from->instance == painter->scene->to->instance &&
        nodes[from].parent == painter->here)
        painter->source = from;
}

static void find_walk_looks(TreePainter *painter)
{
    const Scene *scene = painter->scene;
    const GameNode *nodes = painter->tree->nodes;

    for (Vertex vertex = 0; vertex < painter->tree->node_count; vertex++)
        painter->looks[vertex] = LOOK_PLAIN;
    painter->start = painter->here;
    for (guint left = scene->trail_length; left > 0 && painter->start != ROOT_VERTEX; left--) {
        painter->looks[painter->start] = LOOK_CHOSEN;
        painter->start = nodes[painter->start].parent;
    }
    if ((!scene->editing && !scene->is_neutral) || painter->here != ROOT_VERTEX)
        painter->looks[painter->start] = LOOK_CHOSEN;
    if (scene_shows_last_move(scene)) {
        painter->source = nodes[painter->here].parent;
        painter->looks[painter->here] = LOOK_PLAIN;
    }
}

TreePainter tree_painter_new(cairo_t *cr, const Scene *scene)
{
    const GameTree *tree = gametree_of(scene->to);
    TreePainter painter = {cr,
                           scene,
                           scene->palette,
                           tree,
                           position_game(scene->to),
                           chart_of(scene),
                           .here = gametree_current(scene->to),
                           .source = NO_VERTEX,
                           .looks = g_new0(guint8, tree->node_count),
                           .taken = g_array_new(FALSE, FALSE, sizeof(Rect))};
    (scene->search_marks != NULL ? find_search_looks : find_walk_looks)(&painter);
    return painter;
}

void tree_painter_clear(TreePainter *painter)
{
    g_free(painter->looks);
    g_array_unref(painter->taken);
    g_clear_object(&painter->letterings[FALSE]);
    g_clear_object(&painter->letterings[TRUE]);
}

Colour look_colour(const TreePainter *painter, Look look, Colour colour)
{
    return colour_mix(colour, painter->palette->paper, look == LOOK_CUT ? 0.55 : 0);
}

Label fit_label(TreePainter *painter, const char *text, double size, gboolean bold, double room)
{
    const Scene *scene = painter->scene;
    PangoLayout **lettering = &painter->letterings[bold];
    if (size < SMALLEST_TEXT)
        return (Label){0};
    if (*lettering == NULL)
        *lettering = lettering_new(painter->cr, scene->font_family, size,
                                   bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    lettering_resize(*lettering, scene_text_size(scene, size));
    double width = lettering_fit(*lettering, text, room, scene_text_size(scene, SMALLEST_TEXT));
    if (width * (scene->least_text_size > 0 ? NARROWEST_SQUEEZE : 1) > room)
        return (Label){0};

    PangoRectangle ink;
    pango_layout_get_pixel_extents(*lettering, &ink, NULL);
    return (Label){*lettering, text, MIN(width, room), ink.height, lettering_size(*lettering)};
}

static gboolean is_free(const TreePainter *painter, Rect area)
{
    for (guint i = painter->taken->len; i-- > 0;)
        if (rects_overlap(area, g_array_index(painter->taken, Rect, i)))
            return FALSE;
    return TRUE;
}

static gboolean take(const TreePainter *painter, Label label, Rect area)
{
    if (label.lettering == NULL || !is_free(painter, area))
        return FALSE;
    g_array_append_val(painter->taken, area);
    return TRUE;
}

static void write_label(const TreePainter *painter, Label label, Point centre, Colour colour)
{
    double natural = MAX(1, lettering_width(label.lettering, label.text));
    save_and_transform(painter->cr, centre, CLAMP(label.width / natural, NARROWEST_SQUEEZE, 1), 1);
    draw_centred(painter->cr, label.lettering, label.text, (Point){0, 0}, colour);
    cairo_restore(painter->cr);
}

gboolean draw_label(const TreePainter *painter, Label label, Point centre, Colour colour)
{
    if (!take(painter, label, rect_centred(centre, label.width + 1, label.height)))
        return FALSE;
    write_label(painter, label, centre, colour);
    return TRUE;
}

double tag_width(Label label)
{
    return label.width + label.size * 0.7;
}

Rect tag_area(Label label, Point centre)
{
    double height = label.size * 1.35;
    return rect_centred(centre, MAX(height, tag_width(label)), height);
}

gboolean draw_tag(const TreePainter *painter, Label label, Point centre, Colour ink, Colour ground)
{
    Rect pill = tag_area(label, centre);
    if (!take(painter, label, pill))
        return FALSE;
    fill_rounded(painter->cr, pill, pill.height / 2, ground);
    write_label(painter, label, centre, ink);
    return TRUE;
}
