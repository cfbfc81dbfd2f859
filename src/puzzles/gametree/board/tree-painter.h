/* What the painters of a game tree share: the look of each node, and labels of any size. */
#pragma once

#include "puzzles/gametree/board/chart.h"

#define SMALLEST_TEXT 7
#define LARGEST_TEXT 24

/* The look of a node and of the edge that leads to it. The later ones are drawn on top. */
typedef enum {
    LOOK_CUT,
    LOOK_UNSEEN, /* The search has not reached it yet. */
    LOOK_PLAIN,
    LOOK_SEEN,
    LOOK_ON_PATH, /* It is on the path to the current node. */
    LOOK_CHOSEN,  /* It is on the best line, or on the path that the token has taken. */
    LOOKS,
} Look;

typedef struct {
    cairo_t *cr;
    const Scene *scene;
    const Palette *palette;
    const GameTree *tree;
    const Game *game;
    Chart chart;
    Vertex here;
    Vertex start;  /* Where the search or the walk began. */
    Vertex source; /* The node that a value or the token is leaving, or NO_VERTEX. */
    guint8 *looks;
    PangoLayout *letterings[2]; /* Plain and bold. */
} TreePainter;

TreePainter tree_painter_new(cairo_t *cr, const Scene *scene);
void tree_painter_clear(TreePainter *painter);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TreePainter, tree_painter_clear)

/* Returns the colour, faded if the node was pruned. */
Colour look_colour(const TreePainter *painter, Look look, Colour colour);

/* Text that is ready to be drawn. It is valid until the next label is fitted. */
typedef struct {
    PangoLayout *lettering; /* NULL if the text does not fit; it is then not drawn. */
    const char *text;
    double width, size;
} Label;

/* Sets the text at `size`, or as much smaller as `room` needs. */
Label fit_label(TreePainter *painter, const char *text, double size, gboolean bold, double room);
void draw_label(const TreePainter *painter, Label label, Point centre, Colour colour);
/* Draws the label in a pill, which is tag_width() wide. */
void draw_tag(const TreePainter *painter, Label label, Point centre, Colour ink, Colour ground);
double tag_width(Label label);
