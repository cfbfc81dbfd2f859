/* A node of a recording as every view shows it: its card, and under that a line that gives its g
 * and h, its value or why it was pruned. */
#pragma once

#include "study/recording/recording.h"
#include "views/card.h"

/* This is in the units of a thumbnail. */
#define NODE_LINE_HEIGHT 18

/* The width that a node needs, with the gap to its neighbour. */
double node_card_pitch(const Board *board, const Recording *recording);

/* Names the line under a node: "g + h", "g", "h" or a game's "v". Returns NULL if there is none. */
const char *node_card_measure_name(const Recording *recording);

typedef struct {
    const Recording *recording;
    TreeIndex node;
    Instant cursor; /* A node that is created after this cursor has no mark. */
    gboolean is_current;
    gboolean conceals_value; /* It hides a game node's value until the node is finished. */
} NodeCard;

/* The node's figures or its value, or NULL if it shows none. */
char *node_card_measure(const NodeCard *card);

/* `area` is that of the card alone, in pixels. */
void node_card_draw(cairo_t *cr, const ViewContext *context, const NodeCard *card, Rect area);
