#include "app/inspector/tree-follow.h"

#include "views/tree/inset.h"
#include "views/tree/ruler.h"

#define SHARE_FOLLOWED 0.88
#define MOST_GATHERED 100  /* With more nodes than this, each has its final place. */
#define RULER_CLEARANCE 12 /* In pixels. The depths at the left are wider than the margin. */

#define LEAST_FINISHED_SCALE 0.42 /* The cards of a whole tree can still be told apart. */
#define OPENING_SCALE 0.6
#define MOST_SHIFT_FROM_ROOT 280 /* In units. The root stays in even a narrow view. */

void tree_follow_present(EdgViewport *viewport, const TreeScene *scene, gboolean is_finished)
{
    Rect root = tree_cell(scene, tree_layout_spot(scene->layout, 0)), solution = root;
    Point focus = rect_centre(root);
    if (!is_finished) {
        edg_viewport_present(viewport, TRUE, focus);
        return;
    }
    const GArray *path = scene->recording->path;
    for (guint i = 0; i < path->len; i++) {
        TreeIndex node = g_array_index(path, TreeIndex, i);
        if (node != NO_TREE_NODE && tree_layout_has_spot(scene->layout, node))
            solution =
                rect_around(solution, tree_cell(scene, tree_layout_spot_of(scene->layout, node)));
    }
    focus.x +=
        CLAMP(rect_centre(solution).x - focus.x, -MOST_SHIFT_FROM_ROOT, MOST_SHIFT_FROM_ROOT);
    edg_viewport_present_within(viewport, LEAST_FINISHED_SCALE, OPENING_SCALE, focus);
}

/* A tree that is small enough is framed whole from its first step, so that the view never moves.
 * In Practice it is not, since the space under a node would show that it will have children. */
static gboolean is_framed_whole(EdgViewport *viewport, const TreeScene *scene)
{
    Point readable = edg_viewport_readable_size(viewport);
    Rect whole = tree_extent(scene);
    return !scene->conceals_values && whole.width <= readable.x && whole.height <= readable.y;
}

gboolean tree_follow_gather(EdgViewport *viewport, const TreeScene *scene, TreeLayout *layout)
{
    guint most = scene->conceals_values ? G_MAXUINT : MOST_GATHERED;
    g_autoptr(GArray) shown =
        is_framed_whole(viewport, scene) ? NULL : tree_shown_spots(scene, most);
    return tree_layout_gather(layout, shown);
}

/* The names of the rows cover the left edge of the view. */
static double ruler_room(EdgViewport *viewport, const TreeScene *scene)
{
    return tree_ruler_width(scene->recording, tree_layout_depths(scene->layout)) *
           view_text_scale(edg_viewport_context(viewport));
}

static void reveal_surroundings(EdgViewport *viewport, const TreeScene *scene, Rect grown,
                                double covered)
{
    const ViewContext *context = edg_viewport_context(viewport);
    double scale = edg_viewport_target_scale(viewport);
    double ruler = ruler_room(viewport, scene) / scale;
    Rect area = tree_surroundings(scene, context->width / scale * SHARE_FOLLOWED - ruler,
                                  (context->height - covered) / scale * SHARE_FOLLOWED);
    area.x -= ruler + RULER_CLEARANCE / scale;
    area.width += ruler + RULER_CLEARANCE / scale;
    /* Rows that have no nodes yet are not worth the rows above. */
    Rect filled = rect_around(grown, tree_current_area(scene));
    area.height = MIN(area.height, filled.y + filled.height - area.y) + covered / scale;
    /* A tree that is only too tall stays in the middle. */
    Rect both = rect_around(area, grown);
    if (both.width < context->width / scale) {
        area.width = context->width / scale;
        area.x = rect_centre(both).x - area.width / 2;
    }
    edg_viewport_reveal(viewport, area);
}

/* A glide lags behind the search, so on its own it would let the current node leave the view. */
static void hold_current_node(EdgViewport *viewport, const TreeScene *scene, double covered)
{
    double scale = edg_viewport_target_scale(viewport);
    double ruler = ruler_room(viewport, scene) / scale;
    Rect area = tree_current_area(scene);
    edg_viewport_hold(viewport, (Rect){area.x - ruler, area.y, area.width + ruler,
                                       area.height + covered / scale});
}

void tree_follow_node(EdgViewport *viewport, const TreeScene *scene, TreeLayout *layout)
{
    const ViewContext *context = edg_viewport_context(viewport);
    double covered = tree_inset_area(context, scene).height;
    Rect area = is_framed_whole(viewport, scene)
                    ? tree_extent(scene)
                    : tree_grown_extent(scene, 2 * edg_viewport_readable_size(viewport).y);
    double moved = tree_layout_catch_up(layout, tree_current_spot(scene));

    if (moved != 0)
        edg_viewport_shift(viewport, (Point){moved * tree_grid(scene).pitch, 0});
    area.height /= MAX(0.1, 1 - covered / MAX(1, context->height));
    gboolean fits = edg_viewport_frame(viewport, area);
    /* A view with no size yet would scroll the root away, and is framed again once it has one. */
    if (context->height == 0)
        return;
    if (!fits)
        reveal_surroundings(viewport, scene, area, covered);
    hold_current_node(viewport, scene, covered);
}
