#include "views/tree/inset.h"

#include "puzzle/wording/report.h"
#include "views/tree/ruler.h"

#include <glib/gi18n.h>

#define MARGIN 10
#define TITLE_HEIGHT 22
#define CARD_HEADROOM 17
#define CARD_FOOTROOM 4
#define CAPTION_WIDTH 84
#define PATH_ARROW_SIZE 6
#define ARROW_WIDTH 22
#define WIDEST 440
#define TALLEST_CARD 48
/* In a low view the inset is smaller and has no title, so that some of the tree still shows. */
#define LOW_VIEW_SCALE 0.7

static double scale_of(const ViewContext *context, const TreeScene *scene)
{
    return MIN(1, TALLEST_CARD / scene->board->thumbnail(scene->recording->start).height) *
           view_text_scale(context) * (tree_has_low_view(context) ? LOW_VIEW_SCALE : 1);
}

static double height_above_cards(const ViewContext *context)
{
    return (CARD_HEADROOM + (tree_has_low_view(context) ? 0 : TITLE_HEIGHT)) *
           view_text_scale(context);
}

static double height_below_cards(guint lines)
{
    return CARD_FOOTROOM + MAX(CARD_FOOTROOM + 1, node_card_lines_height(lines));
}

Rect tree_inset_area(const ViewContext *context, const TreeScene *scene)
{
    Thumbnail card = scene->board->thumbnail(scene->recording->start);
    guint lines = MAX(node_card_most_lines(scene->recording, FALSE),
                      node_card_most_lines(scene->recording, TRUE));
    double height = height_above_cards(context) +
                    (card.height + height_below_cards(lines)) * scale_of(context, scene);
    double width = MIN(WIDEST * view_text_scale(context), context->width - 2 * MARGIN);
    if (!tree_hides_current_node(scene))
        return (Rect){0};
    return (Rect){(context->width - width) / 2, context->height - height - MARGIN / 2.0, width,
                  height};
}

/* Returns the current node if it is being expanded and has children, or else its parent. */
static TreeIndex inset_parent(const TreeScene *scene)
{
    const Trace *trace = scene->recording->trace;
    const TreeNode *node = trace_node(trace, scene->current_node);
    gboolean is_parent = node->visited <= scene->cursor && node->first_child != NO_TREE_NODE;
    return is_parent || node->parent == NO_TREE_NODE ? scene->current_node : node->parent;
}

/* Lists the children so far or, if they do not all fit, those that lead up to the current node, or
 * to the child that the step is about. */
static GArray *list_children(const TreeScene *scene, TreeIndex head, guint most)
{
    const Trace *trace = scene->recording->trace;
    const Step *step = trace_step(trace, scene->cursor);
    gboolean names_child =
        step->node == head && (step_raises_value(step->kind) || step->kind == STEP_FUTILE);
    TreeIndex last = head == scene->current_node && names_child ? step->twin : scene->current_node;
    GArray *children = g_array_new(FALSE, FALSE, sizeof(TreeIndex));
    for (TreeIndex child = trace_node(trace, head)->first_child;
         child != NO_TREE_NODE && trace_node(trace, child)->born <= scene->cursor &&
         (children->len < most || child <= last);
         child = trace_node(trace, child)->next_sibling)
        g_array_append_val(children, child);
    return g_array_remove_range(children, 0, MAX(children->len, most) - most);
}

/* Lists the path down to the parent, from as far up as it is folded and fits beside the children.
 */
static GArray *list_ancestors(const TreeScene *scene, TreeIndex head, double width, double pitch)
{
    const Trace *trace = scene->recording->trace;
    GArray *path = g_array_new(FALSE, FALSE, sizeof(TreeIndex));

    for (TreeIndex child = trace_node(trace, head)->first_child; child != NO_TREE_NODE;
         child = trace_node(trace, child)->next_sibling)
        width -= pitch;
    for (TreeIndex node = head;; node = trace_node(trace, node)->parent) {
        g_array_prepend_val(path, node);
        if (tree_layout_has_spot(scene->layout, node) ||
            (path->len + 1) * (pitch + ARROW_WIDTH) > width)
            return path;
    }
}

/* Draws a path with an arrow after each node, and then the last node's children. */
static void draw_family(cairo_t *cr, const ViewContext *context, const TreeScene *scene, Rect area,
                        double card_scale, double label_scale, double pitch)
{
    Thumbnail shape = scene->board->thumbnail(scene->recording->start);
    Rect place = {area.x + (pitch - shape.width * card_scale) / 2, area.y, shape.width * card_scale,
                  shape.height * card_scale};
    TreeIndex head = inset_parent(scene);
    g_autoptr(GArray) children =
        list_children(scene, head, (guint)MAX(1, (area.width - ARROW_WIDTH) / pitch - 1));
    g_autoptr(GArray) family = list_ancestors(scene, head, area.width, pitch);
    guint ancestors = family->len;

    g_array_append_vals(family, children->data, children->len);
    for (guint i = 0; i < family->len; i++) {
        TreeIndex node = g_array_index(family, TreeIndex, i);
        NodeCard card = tree_node_card(scene, node, node == scene->current_node);
        tree_draw_node(cr, context, scene, &card, place,
                       (NodeLabels){label_scale, pitch, .lines = LINES_ALL});
        if (i < ancestors && i + 1 < family->len)
            fill_arrowhead(cr,
                           point_moved(rect_centre(place), (Point){(pitch + ARROW_WIDTH) / 2, 0}),
                           (Point){1, 0}, 8, context->palette->dim_text);
        place.x += pitch + (i < ancestors ? ARROW_WIDTH : 0);
    }
}

static char *current_depth(const TreeScene *scene)
{
    return report_count(trace_node(scene->recording->trace, scene->current_node)->depth);
}

static void draw_panel(cairo_t *cr, const Palette *palette, Rect panel, Colour colour)
{
    fill_rounded(cr, panel, 10, palette->paper);
    stroke_rounded(cr, panel, 10, 1.5, colour);
}

void tree_inset_draw(cairo_t *cr, const ViewContext *context, const TreeScene *scene)
{
    Rect panel = tree_inset_area(context, scene);
    if (panel.width <= 0)
        return;
    double scale = scale_of(context, scene), zoom = view_text_scale(context);
    Rect inside = {panel.x + MARGIN, panel.y + 4, panel.width - 2 * MARGIN, 18 * zoom};
    g_autofree char *depth = current_depth(scene);
    g_autofree char *title =
        g_strdup_printf(_("Inside the marked count, at depth %s. Click to unfold."), depth);

    draw_panel(cr, context->palette, panel, context->palette->highlight);
    if (!tree_has_low_view(context))
        view_write(
            cr, context, title, inside,
            (TextStyle){12 * zoom, context->palette->dim_text, .alignment = PANGO_ALIGN_LEFT});
    inside.y = panel.y + height_above_cards(context);
    draw_family(cr, context, scene, inside, scale, scale,
                node_card_pitch(scene->board, scene->recording) * scale);
}

double tree_close_up_height(double card_height, guint lines)
{
    return CARD_HEADROOM + card_height + height_below_cards(lines);
}

/* Draws a panel with two lines of text at its left, and returns the area that is left for cards. */
static Rect draw_titled_panel(cairo_t *cr, const ViewContext *context, Rect panel, Colour colour,
                              const char *title, const char *detail)
{
    double scale = context->scale, line = NODE_LINE_HEIGHT * scale;
    Rect words = {panel.x + MARGIN, rect_centre(panel).y - line,
                  MAX(CAPTION_WIDTH, tree_text_width(detail)) * scale, line};
    double left = words.x + words.width + MARGIN;
    TextStyle style = {NODE_TEXT_SIZE * scale, colour, TRUE, .alignment = PANGO_ALIGN_LEFT};

    draw_panel(cr, context->palette, panel, colour);
    view_write(cr, context, title, words, style);
    style.colour = context->palette->dim_text;
    style.bold = FALSE;
    view_write(cr, context, detail, rect_moved(words, 0, line), style);
    return (Rect){left, panel.y + CARD_HEADROOM * scale, panel.x + panel.width - MARGIN - left, 0};
}

void tree_close_up_draw(cairo_t *cr, const ViewContext *context, const TreeScene *scene, Rect panel)
{
    double scale = context->scale;
    g_autofree char *count = current_depth(scene);
    g_autofree char *depth = g_strdup_printf(_("depth %s"), count);
    Rect area =
        draw_titled_panel(cr, context, panel, context->palette->highlight, _("Close-up"), depth);
    draw_family(cr, context, scene, area, scene->spacing->card_scale * scale, scale,
                scene->spacing->inset_pitch * scale);
}

static TreeIndex path_node(const Recording *recording, guint index)
{
    return g_array_index(recording->path, TreeIndex, index);
}

PathPart tree_folded_solution(const Recording *recording, const TreeLayout *layout)
{
    PathPart part = {0, recording->path->len};
    if (part.end == 0 || recording_has(recording, TRAIT_PLAN) ||
        path_node(recording, 0) != layout->folds->round.first)
        return (PathPart){0};
    while (part.first < part.end && tree_layout_has_spot(layout, path_node(recording, part.first)))
        part.first++;
    while (part.first < part.end &&
           tree_layout_has_spot(layout, path_node(recording, part.end - 1)))
        part.end--;
    return part;
}

static void draw_ellipsis(cairo_t *cr, const ViewContext *context, guint count, Point centre,
                          double width)
{
    double scale = context->scale;
    g_autofree char *text = omitted_nodes_text(count);

    for (int dot = -1; dot <= 1; dot++)
        fill_circle(cr, point_moved(centre, (Point){8 * dot * scale, 0}), 2.2 * scale,
                    context->palette->accent);
    view_write(cr, context, text,
               rect_centred(point_moved(centre, (Point){0, NODE_LINE_HEIGHT * scale}), width,
                            NODE_LINE_HEIGHT * scale),
               (TextStyle){NODE_TEXT_SIZE * scale, context->palette->text,
                           .alignment = PANGO_ALIGN_CENTER});
}

void tree_solution_draw(cairo_t *cr, const ViewContext *context, const TreeScene *scene, Rect panel)
{
    PathPart part = tree_folded_solution(scene->recording, scene->layout);
    guint length = part.end - part.first;
    g_autofree char *first = report_count(part.first);
    g_autofree char *last = report_count(part.end - 1);
    g_autofree char *moves = length > 1 ? g_strdup_printf(_("moves %s–%s"), first, last)
                                        : g_strdup_printf(_("move %s"), first);
    Rect area =
        draw_titled_panel(cr, context, panel, context->palette->accent, _("Solution"), moves);
    Thumbnail shape = tree_grid(scene).card;
    double scale = context->scale, least = scene->spacing->inset_pitch * scale;
    guint places = MIN(length, (guint)MAX(2, area.width / least));
    guint ellipsis = places < length ? (places - 1) / 2 : places;
    double pitch = CLAMP(area.width / places, least, 1.4 * least);

    for (guint place = 0; place < places; place++) {
        Point centre = {area.x + (place + 0.5) * pitch, area.y + shape.height * scale / 2};
        if (place == ellipsis) {
            draw_ellipsis(cr, context, length - places + 1, centre, pitch);
            continue;
        }
        guint index = place < ellipsis ? part.first + place : part.end - (places - place);
        NodeCard card = tree_node_card(scene, path_node(scene->recording, index), FALSE);
        if (place > 0)
            fill_arrowhead(cr, point_moved(centre, (Point){-pitch / 2, 0}), (Point){1, 0},
                           PATH_ARROW_SIZE * scale, context->palette->accent);
        tree_draw_node(cr, context, scene, &card,
                       rect_centred(centre, shape.width * scale, shape.height * scale),
                       (NodeLabels){scale, pitch, .lines = LINES_ALL});
    }
}
