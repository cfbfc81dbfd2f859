/* A close-up of the current node with its parent or children, for when it is folded into a count.
 * Unfolding the tree down to it would move the other nodes. A picture of a finished search has a
 * close-up of its solution instead. */
#pragma once

#include "views/tree/painter.h"

/* The inset's area in pixels, along the bottom of the view. It is empty unless the node is
 * folded. */
Rect tree_inset_area(const ViewContext *context, const TreeScene *scene);

void tree_inset_draw(cairo_t *cr, const ViewContext *context, const TreeScene *scene);

/* The height in units of a picture's close-up, for cards of this height and their lines of text. */
double tree_close_up_height(double card_height, guint lines);

/* Draws the close-up in the panel that a slide keeps for it, whether or not the node is folded. */
void tree_close_up_draw(cairo_t *cr, const ViewContext *context, const TreeScene *scene,
                        Rect panel);

/* A part of a recording's path, from one index to just before another. */
typedef struct {
    guint first, end;
} PathPart;

/* The part of the solution that the layout folds away, which may be empty. A plan has none. */
PathPart tree_folded_solution(const Recording *recording, const TreeLayout *layout);

/* Draws that part from left to right in a panel. If it is too long, its middle is left out. */
void tree_solution_draw(cairo_t *cr, const ViewContext *context, const TreeScene *scene,
                        Rect panel);
