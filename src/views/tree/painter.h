/* Draws the search tree at one step, and finds what lies where. Places are in the view's units. */
#pragma once

#include "study/practice/question.h"
#include "views/tree/layout.h"
#include "views/view-context.h"

typedef struct {
    const Board *board;
    const Recording *recording;
    const TreeLayout *layout; /* It must be at the same cursor. */
    Instant cursor;
    TreeIndex current_node;   /* The current node, or NO_TREE_NODE. */
    const Question *question; /* Optional. Its candidates are shown even before they are created. */
    gboolean conceals_values;
} TreeScene;

/* Whether the view is so low that its drawing should save height. */
gboolean tree_has_low_view(const ViewContext *context);

void tree_draw(cairo_t *cr, const ViewContext *context, const TreeScene *scene);

/* The bounds of the finished tree. */
Rect tree_extent(const TreeScene *scene);

/* The bounds of the nodes so far. It stops looking once they are taller than `most_height`. */
Rect tree_grown_extent(const TreeScene *scene, double most_height);

/* The spots that are shown, for tree_layout_gather(). It is NULL if there are more than `most`. */
GArray *tree_shown_spots(const TreeScene *scene, guint most);

/* The area of a spot's card and of the text under it. */
Rect tree_cell(const TreeScene *scene, const Spot *spot);

/* The area of the current node with its ring and all its labels. */
Rect tree_current_area(const TreeScene *scene);

/* The area of the current node and of as many of its relatives as fit in this size. */
Rect tree_surroundings(const TreeScene *scene, double width, double height);

/* The spot whose card or count is at a place, or NULL. `on_fold` says whether it is the count. */
const Spot *tree_spot_at(const TreeScene *scene, Point place, gboolean *on_fold);

/* Whether the current node is folded into a count. */
gboolean tree_hides_current_node(const TreeScene *scene);
