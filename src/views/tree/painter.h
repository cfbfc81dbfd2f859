/* The search tree at one instant, and what lies where in it. Places are in the easel's units. */
#pragma once

#include "study/practice/question.h"
#include "views/tree/layout.h"
#include "views/view-context.h"

typedef struct {
    const Board *board;
    const Recording *recording;
    const TreeLayout *layout; /* At the same cursor. */
    Instant cursor;
    TreeIndex in_hand;        /* It may be NO_TREE_NODE. */
    const Question *question; /* NULL: none. Its candidates are on show even before their birth. */
    gboolean conceals_values;
} TreeScene;

void tree_draw(cairo_t *cr, const ViewContext *context, const TreeScene *scene);

Rect tree_extent(const TreeScene *scene);

/* A spot's card, with room for what is written under it. */
Rect tree_cell(const TreeScene *scene, const Spot *spot);

/* The node in hand, with as much of its family as fits in an area of this size. */
Rect tree_surroundings(const TreeScene *scene, double width, double height);

/* The spot whose card is at a place or, if it sets `on_fold`, whose count is; else NULL. */
const Spot *tree_spot_at(const TreeScene *scene, Point place, gboolean *on_fold);

/* Whether the node in hand lies within a count. */
gboolean tree_hides_current_node(const TreeScene *scene);
