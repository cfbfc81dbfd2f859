/* Draws a strategy's pseudocode with the current line marked, its open list, and the states that it
 * has seen. It fills the view, and works in pixels. A low view shows the lines round the
 * current one. */
#pragma once

#include "study/recording/recording.h"
#include "views/view-context.h"

/* In a lower view the text would not be legible. */
#define STEPS_LEAST_HEIGHT 120

typedef struct {
    const Recording *recording;
    Instant cursor;
    TreeIndex current;
    gboolean conceals; /* Hides the queue's order or a game's values, which Practice asks for. */
} StepsScene;

void steps_draw(cairo_t *cr, const ViewContext *context, const StepsScene *scene);

/* Returns NO_TREE_NODE if no card is at the point. */
TreeIndex steps_node_at(const ViewContext *context, const StepsScene *scene, Point point);
