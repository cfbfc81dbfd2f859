/* A node of a recording as every view shows it: its card, and under that a line that gives its g
 * and h, its value or why it was pruned. */
#pragma once

#include "study/recording/recording.h"
#include "views/card.h"

/* In the units of a thumbnail. */
#define NODE_LINE_HEIGHT 18

/* The width that a node needs, with the gap to its neighbour. */
double node_card_pitch(const Board *board, const Recording *recording);

/* What the line under a node is: "g + h", "g", "h" or a game's "v"; NULL if there is none. */
const char *node_card_measure_name(const Recording *recording);

typedef struct {
    const Recording *recording;
    TreeIndex node;
    Instant cursor; /* A node that is born later shows as waiting. */
    gboolean is_current;
    gboolean conceals_value; /* Of a game, until the node is finished. */
} NodeCard;

/* Its figures or its value; NULL if it shows none. */
char *node_card_measure(const NodeCard *card);

/* `area` is the card's, in pixels. */
void node_card_draw(cairo_t *cr, const ViewContext *context, const NodeCard *card, Rect area);
