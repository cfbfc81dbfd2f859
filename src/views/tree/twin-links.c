#include "views/tree/twin-links.h"

#include <math.h>

/* Past either of these, links from all the repeated nodes would be a tangle. */
#define MOST_SPOTS_LINKED 32
#define MOST_LINKS 3
#define MOST_SUBTREE_LINKS 4

/* Links a repeated node to its twin, with an arrow at the twin. */
static void draw_link(cairo_t *cr, const ViewContext *context, const TreeGrid *grid,
                      const Spot *spot)
{
    const Spot *twin = tree_twin_spot(grid->scene, spot);
    if (twin == NULL || tree_grid_node(grid, spot)->born > grid->scene->cursor)
        return;
    Rect repeat = view_rect(context, tree_card_area(grid, spot));
    Rect original = view_rect(context, tree_card_area(grid, twin));
    Point from = rect_centre(repeat), to = rect_centre(original), out, in;
    double weight = CLAMP(context->scale, 0.6, 2), pitch = grid->pitch * context->scale;
    double across = to.x - from.x, reach = MAX(0.5 * fabs(across) - repeat.width / 2, 16 * weight);

    if (twin->row == spot->row && fabs(across) > 1.5 * pitch) {
        /* It arches over the cards between them, from the corners that have no number. */
        out = in = (Point){0, -1};
        from.x += repeat.width / 4;
        to.x += repeat.width / 4;
        reach = 22 * weight;
    } else if (fabs(across) < repeat.width + 12 * weight && twin->row != spot->row) {
        /* It bows out past the nodes between them, towards the middle of the tree. */
        double middle = (grid->layout->left + grid->layout->right) / 2;
        out = in = (Point){spot->column > middle ? -1 : 1, 0};
        reach = MAX(pitch - repeat.width, 24 * weight);
        /* A picture cannot scroll, so the curve must stay inside its right edge. */
        if (grid->scene->spacing != NULL && out.x > 0)
            reach = MIN(reach, context->width - MAX(from.x, to.x) - repeat.width / 2);
    } else {
        out = (Point){across > 0 ? 1 : -1, 0};
        in = (Point){-out.x, 0};
        reach = twin->row == spot->row ? 0 : reach;
    }
    double head = 6 * weight;
    from = point_moved(from, (Point){out.x * repeat.width / 2, out.y * repeat.height / 2});
    to = point_moved(
        to, (Point){in.x * (repeat.width + head + 2) / 2, in.y * (repeat.height + head + 2) / 2});
    cairo_move_to(cr, from.x, from.y);
    cairo_curve_to(cr, from.x + out.x * reach, from.y + out.y * reach, to.x + in.x * reach,
                   to.y + in.y * reach, to.x, to.y);
    stroke_twin_link(cr, context->palette, weight);
    fill_arrowhead(cr, to, (Point){-in.x, -in.y}, head, twin_colour(context->palette));
}

/* Whether a repeat has children and its parent is no repeat, so that a duplicate subtree starts
 * here.
 */
static gboolean starts_duplicate(const TreeScene *scene, const Spot *spot)
{
    const TreeNode *node = trace_node(scene->recording->trace, spot->node);
    return node->first_child != NO_TREE_NODE && node->parent != NO_TREE_NODE &&
           trace_index_twin(&scene->recording->trace_index, node->parent) == NO_TREE_NODE;
}

/* Lists the repeated nodes of a small tree, or only the roots of its duplicate subtrees. Returns
 * their number, or 0 if they are many. */
static guint list_few_repeats(const TreeScene *scene, gboolean only_roots, const Spot **repeats)
{
    guint count = 0;
    if (scene->layout->spots->len > MOST_SPOTS_LINKED)
        return 0;
    for (guint32 i = 0; i < scene->layout->spots->len; i++) {
        const Spot *spot = tree_layout_spot(scene->layout, i);
        if (tree_twin_spot(scene, spot) == NULL || (only_roots && !starts_duplicate(scene, spot)))
            continue;
        if (count == (only_roots ? MOST_SUBTREE_LINKS : MOST_LINKS))
            return 0;
        repeats[count++] = spot;
    }
    return count;
}

/* Leaves the text under each card out of the clip, so that no link strikes through it. */
static void clip_out_text(cairo_t *cr, const ViewContext *context, const TreeGrid *grid,
                          guint32 first, guint32 end)
{
    cairo_rectangle(cr, 0, 0, context->width, context->height);
    for (guint32 i = first; context->scale >= LEAST_TREE_TEXT_SCALE && i < end; i++) {
        const Spot *spot = tree_layout_spot(grid->layout, i);
        if (!tree_grid_in_view(grid, context, spot, spot))
            continue;
        Rect area = tree_card_area(grid, spot);
        Rect text = view_rect(context, (Rect){rect_centre(area).x - 0.4 * grid->pitch,
                                              area.y + area.height, 0.8 * grid->pitch,
                                              node_card_lines_height(tree_grid_lines(grid, spot))});
        cairo_rectangle(cr, round(text.x), round(text.y), round(text.width), round(text.height));
    }
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_clip(cr);
}

gboolean tree_links_twins(const TreeScene *scene)
{
    const Spot *repeats[MOST_SUBTREE_LINKS];
    return list_few_repeats(scene, FALSE, repeats) > 0 ||
           list_few_repeats(scene, TRUE, repeats) > 0;
}

void tree_twin_links_draw(cairo_t *cr, const ViewContext *context, const TreeGrid *grid,
                          guint32 first, guint32 end)
{
    const TreeScene *scene = grid->scene;
    const Spot *repeats[MOST_SUBTREE_LINKS + 2], *current = tree_current_spot(scene);
    guint count = list_few_repeats(scene, FALSE, repeats);

    if (count == 0) {
        count = list_few_repeats(scene, TRUE, repeats);
        if (current != NULL && current->node == scene->current_node &&
            tree_twin_spot(scene, current) != NULL)
            repeats[count++] = current;
        if (scene->pointed != NULL && scene->pointed->node != scene->current_node)
            repeats[count++] = scene->pointed;
    }
    if (count == 0)
        return;
    cairo_save(cr);
    clip_out_text(cr, context, grid, first, end);
    for (guint i = 0; i < count; i++)
        draw_link(cr, context, grid, repeats[i]);
    cairo_restore(cr);
}
