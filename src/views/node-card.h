/* A node of a recording as every view shows it: its card, and under that the lines that give its
 * move, its f, g and h, its value, why it was pruned and which node it repeats. */
#pragma once

#include "study/recording/recording.h"
#include "views/card.h"

/* These are in the units of a thumbnail. The text grows with its card, so a card on a slide needs
 * a scale of at least least_text_size / NODE_TEXT_SIZE. */
#define NODE_TEXT_SIZE 12
#define NODE_LINE_HEIGHT 18 /* One line, with the gap above it. */
#define NODE_LABEL_GAP 6    /* The text under two neighbours must not read as one phrase. */

/* The width that a node needs, with the gap to its neighbour. */
double node_card_pitch(const Board *board, const Recording *recording);

/* The height of that many lines under a card. */
double node_card_lines_height(guint lines);

/* Whether a rejected move is shown by a cross on its square. A slash across the whole card would
 * look like one of the board's own lines. */
gboolean node_card_crosses_squares(const Board *board, const Recording *recording);

/* Whether kept nodes have a line for f, over the one for g and h. */
gboolean node_card_shows_f(const Recording *recording);

/* The most lines that any node of the recording has, with its twin. */
guint node_card_most_lines(const Recording *recording, gboolean is_dropped);

/* The most lines that this node has at any step, with its twin. */
guint node_card_final_lines(const Recording *recording, TreeIndex node);

/* Names the figures under a node: "g + h", "g", "h" or a game's "v". Returns NULL if there is none.
 */
const char *node_card_measure_name(const Recording *recording);

typedef struct {
    const Recording *recording;
    TreeIndex node;
    Instant cursor; /* A node that is created after this cursor has no mark. */
    gboolean is_current;
    gboolean conceals_value; /* It hides f, and a game node's value until the node is finished. */
} NodeCard;

/* The move that leads to the node, in a game that has a notation for it, or else NULL. */
char *node_card_move(const NodeCard *card);

/* The node's figures or its value, on one line or two, or NULL if it shows none. */
char *node_card_measure(const NodeCard *card);

/* Whether a repeated node points to the node that it repeats. */
gboolean node_cards_have_twins(const Recording *recording);

/* The visit number of the node that it repeats, or 0 if there is none yet. */
guint node_card_twin_number(const NodeCard *card);

/* That number as "= #3", or NULL. */
char *node_card_twin_label(const NodeCard *card);

/* What full-width search adds about it: the test that found it futile, on two lines, or where its
 * value came from. It may be NULL. */
char *node_card_note(const NodeCard *card);

/* How many lines it has at its cursor, with its twin. */
guint node_card_lines(const NodeCard *card);

/* The text that stands for nodes that are not drawn, such as "+1,024". */
char *omitted_nodes_text(guint count);

/* Which lines are written under a card. */
typedef enum {
    LINES_ALL,
    LINES_BRIEF,   /* To save height, f is given without g and h. */
    LINES_FIGURES, /* They leave out its move, why it was pruned and which node it repeats. */
    LINES_NONE,
} NodeLines;

typedef struct {
    double scale; /* Pixels to the unit. */
    double pitch; /* In pixels. */
    NodeLines lines;
    guint most_number; /* If it is not 0, a greater visit number is left out. */
} NodeLabels;

/* `area` is that of the card alone, in pixels. */
void node_card_draw(cairo_t *cr, const ViewContext *context, const NodeCard *card, Rect area,
                    NodeLabels labels);
