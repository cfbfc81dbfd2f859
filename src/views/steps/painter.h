/* A strategy's pseudocode with the line in hand, and what it holds: the nodes that wait, and the
 * states that it has seen. It fills the easel, and works in pixels. */
#pragma once

#include "study/recording/recording.h"
#include "views/view-context.h"

/* In a smaller space its text would not be legible. */
#define STEPS_LEAST_HEIGHT 340

typedef struct {
    const Recording *recording;
    Instant cursor;
    TreeIndex current;
    gboolean conceals; /* The queue's order, or a game's values, would answer a question. */
} StepsScene;

void steps_draw(cairo_t *cr, const ViewContext *context, const StepsScene *scene);

/* NO_TREE_NODE if no card is there. */
TreeIndex steps_node_at(const ViewContext *context, const StepsScene *scene, Point point);
