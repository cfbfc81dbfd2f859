#include "puzzles/gametree/board/pen.h"

#include "board/motion.h"

static void look_at_search(Pen *pen)
{
    static const Look by_mark[] = {
        [MARK_NONE] = LOOK_UNSEEN,     [MARK_PRUNED] = LOOK_CUT,      [MARK_EXPANDED] = LOOK_SEEN,
        [MARK_FRONTIER] = LOOK_UNSEEN, [MARK_SOLUTION] = LOOK_CHOSEN,
    };
    const SearchMarks *search_marks = pen->scene->search_marks;
    const GameNode *nodes = pen->tree->nodes;
    Vertex from = gametree_here(pen->scene->from);

    pen->start = gametree_vertex_of(search_marks_start(search_marks));
    for (Vertex vertex = 0; vertex < pen->tree->node_count; vertex++) {
        Look look = by_mark[search_marks_of_state(search_marks, &vertex).mark];
        if (vertex != ROOT_VERTEX && pen->looks[nodes[vertex].parent] == LOOK_CUT)
            look = LOOK_CUT;
        else if (look == LOOK_SEEN && gametree_is_under(pen->tree, pen->here, vertex))
            look = LOOK_ON_PATH;
        pen->looks[vertex] = (guint8)look;
    }
    if ((search_marks_step(search_marks) == STEP_TAKE_VALUE ||
         search_marks_step(search_marks) == STEP_KEEP_VALUE) &&
        pen->scene->progress < 1 && pen->scene->from->instance == pen->scene->to->instance &&
        nodes[from].parent == pen->here)
        pen->left = from;
}

static void look_at_walk(Pen *pen)
{
    const Scene *scene = pen->scene;
    const GameNode *nodes = pen->tree->nodes;

    for (Vertex vertex = 0; vertex < pen->tree->node_count; vertex++)
        pen->looks[vertex] = LOOK_PLAIN;
    pen->start = pen->here;
    for (guint left = scene->trail_length; left > 0 && pen->start != ROOT_VERTEX; left--) {
        pen->looks[pen->start] = LOOK_CHOSEN;
        pen->start = nodes[pen->start].parent;
    }
    if (!scene->editing || pen->here != ROOT_VERTEX)
        pen->looks[pen->start] = LOOK_CHOSEN;
    if (scene_shows_last_move(scene)) {
        pen->left = nodes[pen->here].parent;
        pen->looks[pen->here] = LOOK_PLAIN;
    }
}

Pen pen_new(cairo_t *cr, const Scene *scene)
{
    const GameTree *tree = gametree_of(scene->to);
    Pen pen = {cr,
               scene,
               scene->palette,
               tree,
               position_game(scene->to),
               chart_of(scene),
               .here = gametree_here(scene->to),
               .left = NO_VERTEX,
               .looks = g_new0(guint8, tree->node_count)};
    (scene->search_marks != NULL ? look_at_search : look_at_walk)(&pen);
    return pen;
}

void pen_clear(Pen *pen)
{
    g_free(pen->looks);
    g_clear_object(&pen->letterings[FALSE]);
    g_clear_object(&pen->letterings[TRUE]);
}

Colour pen_ink(const Pen *pen, Look look, Colour colour)
{
    return colour_mix(colour, pen->palette->paper, look == LOOK_CUT ? 0.55 : 0);
}

Label pen_fit_label(Pen *pen, const char *text, double size, gboolean bold, double room)
{
    PangoLayout **lettering = &pen->letterings[bold];
    if (size < SMALLEST_TYPE)
        return (Label){0};
    if (*lettering == NULL)
        *lettering = lettering_new(pen->cr, pen->scene->font_family, LARGEST_TYPE,
                                   bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    lettering_resize(*lettering, MIN(size, LARGEST_TYPE));
    double width = lettering_fit(*lettering, text, room, SMALLEST_TYPE);
    return width <= room ? (Label){*lettering, text, width, lettering_size(*lettering)}
                         : (Label){0};
}

void pen_write_label(const Pen *pen, Label label, Point centre, Colour colour)
{
    if (label.lettering != NULL)
        draw_centred(pen->cr, label.lettering, label.text, centre, colour);
}

double tag_width(Label label)
{
    return label.width + label.size * 0.7;
}

void pen_write_tag(const Pen *pen, Label label, Point centre, Colour ink, Colour ground)
{
    double height = label.size * 1.35, width = MAX(height, tag_width(label));
    fill_rounded(pen->cr, rect_centred(centre, width, height), height / 2, ground);
    pen_write_label(pen, label, centre, ink);
}
