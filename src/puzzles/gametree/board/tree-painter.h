/* Draws the parts of a game tree: its labels, edges, nodes and notes. */
#pragma once

#include "board/pieces.h"
#include "puzzles/gametree/board/chart.h"

#define SMALLEST_TEXT 7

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
    GArray *taken;              /* Of Rect: the labels so far, which no later one may cover. */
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
    double width, height, size;
} Label;

/* Sets the text at `size`, or as much smaller as `room` needs. On a slide it keeps to the least
 * size, and is narrowed instead. */
Label fit_label(TreePainter *painter, const char *text, double size, gboolean bold, double room);
/* This and draw_tag() draw nothing, and return FALSE, where the label would cover another. */
gboolean draw_label(const TreePainter *painter, Label label, Point centre, Colour colour);
/* Draws the label in a pill, which is tag_width() wide. */
gboolean draw_tag(const TreePainter *painter, Label label, Point centre, Colour ink, Colour ground);
double tag_width(Label label);
Rect tag_area(Label label, Point centre);

void gametree_draw_edges(const TreePainter *painter);
/* Draws a move or a hint on the edge from the parent to `child`, as far as `along`. */
void gametree_draw_move(const TreePainter *painter, Vertex child, double along, gboolean hinted);

/* MAX is a triangle that points up, MIN one that points down, and a leaf a box. */
void gametree_draw_nodes(TreePainter *painter);
/* Draws a node with its value, but not its name. */
void gametree_draw_node(TreePainter *painter, Vertex vertex, gboolean has_token);
/* The ring is visible however small the node is. It is not drawn if the item is not a node. */
void gametree_ring_node(const TreePainter *painter, ItemId item, double gap, double width,
                        RingKind kind);

/* The x of the left end of the node and its name. */
double gametree_left_end(TreePainter *painter, Vertex vertex);

/* These draw what a search writes round the nodes: α and β, its cuts, and a rising value. */
void gametree_draw_notes(TreePainter *painter);
void gametree_draw_rising_value(TreePainter *painter);
