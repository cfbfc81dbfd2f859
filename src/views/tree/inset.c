#include "views/tree/inset.h"

#include "puzzle/wording/report.h"
#include "views/node-card.h"

#include <glib/gi18n.h>

#define MARGIN 10
#define TITLE_HEIGHT 22
#define CARD_HEADROOM 12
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

Rect tree_inset_area(const ViewContext *context, const TreeScene *scene)
{
    Thumbnail card = scene->board->thumbnail(scene->recording->start);
    double height = height_above_cards(context) +
                    (card.height + 2 * NODE_LINE_HEIGHT) * scale_of(context, scene);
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
    return node->visited <= scene->cursor && node->first_child != NO_TREE_NODE ? scene->current_node
                                                                               : node->parent;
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

static void draw_card(cairo_t *cr, const ViewContext *context, const TreeScene *scene,
                      TreeIndex node, Rect area)
{
    node_card_draw(cr, context,
                   &(NodeCard){scene->recording, node, scene->cursor, node == scene->current_node,
                               scene->conceals_values},
                   area);
}

void tree_inset_draw(cairo_t *cr, const ViewContext *context, const TreeScene *scene)
{
    Rect panel = tree_inset_area(context, scene);
    if (panel.width <= 0)
        return;
    const Palette *palette = context->palette;
    Thumbnail card = scene->board->thumbnail(scene->recording->start);
    double scale = scale_of(context, scene), zoom = view_text_scale(context);
    double pitch = node_card_pitch(scene->board, scene->recording) * scale;
    Rect area = {panel.x + MARGIN + (pitch - card.width * scale) / 2,
                 panel.y + height_above_cards(context), card.width * scale, card.height * scale};
    TreeIndex head = inset_parent(scene);
    g_autoptr(GArray) children = list_children(
        scene, head, (guint)MAX(1, (panel.width - 2 * MARGIN - ARROW_WIDTH) / pitch - 1));
    g_autofree char *depth =
        report_count(trace_node(scene->recording->trace, scene->current_node)->depth);
    g_autofree char *title =
        g_strdup_printf(_("Inside the marked count, at depth %s. Click to unfold."), depth);

    fill_rounded(cr, panel, 10, palette->paper);
    stroke_rounded(cr, panel, 10, 1.5, palette->highlight);
    if (!tree_has_low_view(context))
        view_write(cr, context, title,
                   (Rect){panel.x + MARGIN, panel.y + 4, panel.width - 2 * MARGIN, 18 * zoom},
                   (TextStyle){12 * zoom, palette->dim_text, .alignment = PANGO_ALIGN_LEFT});
    draw_card(cr, context, scene, head, area);
    if (children->len > 0)
        fill_arrowhead(
            cr, (Point){rect_centre(area).x + (pitch + ARROW_WIDTH) / 2, rect_centre(area).y},
            (Point){1, 0}, 8, palette->dim_text);
    for (guint i = 0; i < children->len; i++)
        draw_card(cr, context, scene, g_array_index(children, TreeIndex, i),
                  rect_moved(area, ARROW_WIDTH + (i + 1) * pitch, 0));
}
