#include "views/tree/inset.h"

#include "puzzle/wording/report.h"

#include <glib/gi18n.h>

#define MARGIN 10
#define TITLE_HEIGHT 22
#define CARD_HEADROOM 17
#define CARD_FOOTROOM 5
#define CAPTION_WIDTH 84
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

static double height_below_cards(const Recording *recording)
{
    return CARD_FOOTROOM + node_card_lines_height(MAX(node_card_most_lines(recording, FALSE),
                                                      node_card_most_lines(recording, TRUE)));
}

Rect tree_inset_area(const ViewContext *context, const TreeScene *scene)
{
    Thumbnail card = scene->board->thumbnail(scene->recording->start);
    double height = height_above_cards(context) +
                    (card.height + height_below_cards(scene->recording)) * scale_of(context, scene);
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

/* Lists the children so far or, if they do not all fit, those that lead up to the current node. */
static GArray *list_children(const TreeScene *scene, TreeIndex head, guint most)
{
    const Trace *trace = scene->recording->trace;
    GArray *children = g_array_new(FALSE, FALSE, sizeof(TreeIndex));
    for (TreeIndex child = trace_node(trace, head)->first_child;
         child != NO_TREE_NODE && trace_node(trace, child)->born <= scene->cursor &&
         (children->len < most || (head != scene->current_node && child <= scene->current_node));
         child = trace_node(trace, child)->next_sibling)
        g_array_append_val(children, child);
    return g_array_remove_range(children, 0, MAX(children->len, most) - most);
}

/* Draws the parent, an arrow and the children, from the top left of the area. */
static void draw_family(cairo_t *cr, const ViewContext *context, const TreeScene *scene, Rect area,
                        double card_scale, double label_scale, double pitch)
{
    Thumbnail shape = scene->board->thumbnail(scene->recording->start);
    Rect place = {area.x + (pitch - shape.width * card_scale) / 2, area.y, shape.width * card_scale,
                  shape.height * card_scale};
    TreeIndex head = inset_parent(scene);
    g_autoptr(GArray) family =
        list_children(scene, head, (guint)MAX(1, (area.width - ARROW_WIDTH) / pitch - 1));

    if (family->len > 0)
        fill_arrowhead(
            cr, (Point){rect_centre(place).x + (pitch + ARROW_WIDTH) / 2, rect_centre(place).y},
            (Point){1, 0}, 8, context->palette->dim_text);
    g_array_prepend_val(family, head);
    for (guint i = 0; i < family->len; i++) {
        TreeIndex node = g_array_index(family, TreeIndex, i);
        NodeCard card = {scene->recording, node, scene->cursor, node == scene->current_node,
                         scene->conceals_values};
        tree_draw_node(cr, context, scene, &card,
                       rect_moved(place, i > 0 ? ARROW_WIDTH + i * pitch : 0, 0), label_scale,
                       pitch);
    }
}

static char *current_depth(const TreeScene *scene)
{
    return report_count(trace_node(scene->recording->trace, scene->current_node)->depth);
}

static void draw_panel(cairo_t *cr, const Palette *palette, Rect panel)
{
    fill_rounded(cr, panel, 10, palette->paper);
    stroke_rounded(cr, panel, 10, 1.5, palette->highlight);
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

    draw_panel(cr, context->palette, panel);
    if (!tree_has_low_view(context))
        view_write(
            cr, context, title, inside,
            (TextStyle){12 * zoom, context->palette->dim_text, .alignment = PANGO_ALIGN_LEFT});
    inside.y = panel.y + height_above_cards(context);
    draw_family(cr, context, scene, inside, scale, scale,
                node_card_pitch(scene->board, scene->recording) * scale);
}

double tree_close_up_height(const Board *board, const Recording *recording, double card_scale)
{
    return CARD_HEADROOM + board->thumbnail(recording->start).height * card_scale +
           height_below_cards(recording);
}

void tree_close_up_draw(cairo_t *cr, const ViewContext *context, const TreeScene *scene, Rect panel)
{
    const TreeSpacing *spacing = scene->spacing;
    double scale = context->scale, line = NODE_LINE_HEIGHT * scale;
    Rect words = {panel.x + MARGIN, rect_centre(panel).y - line, CAPTION_WIDTH * scale, line};
    double left = words.x + words.width + MARGIN;
    TextStyle style = {NODE_TEXT_SIZE * scale, context->palette->highlight, TRUE,
                       .alignment = PANGO_ALIGN_LEFT};
    g_autofree char *count = current_depth(scene);
    g_autofree char *depth = g_strdup_printf(_("depth %s"), count);

    draw_panel(cr, context->palette, panel);
    view_write(cr, context, _("Close-up"), words, style);
    style.colour = context->palette->dim_text;
    style.bold = FALSE;
    view_write(cr, context, depth, rect_moved(words, 0, line), style);
    draw_family(
        cr, context, scene,
        (Rect){left, panel.y + CARD_HEADROOM * scale, panel.x + panel.width - MARGIN - left, 0},
        spacing->card_scale * scale, scale, spacing->inset_pitch * scale);
}
