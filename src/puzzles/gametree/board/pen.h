/* What the painters of a game tree share: how each node stands, and lettering of every size. */
#pragma once

#include "puzzles/gametree/board/chart.h"

#define SMALLEST_TYPE 7
#define LARGEST_TYPE 24

/* Of a node and of the edge that leads to it. The later ones are drawn on top. */
typedef enum {
    LOOK_CUT,
    LOOK_UNSEEN, /* The search has yet to come to it. */
    LOOK_PLAIN,
    LOOK_SEEN,
    LOOK_ON_PATH, /* To the node in hand. */
    LOOK_CHOSEN,  /* On the best line, or on the way that the token has come. */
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
    Vertex start; /* Of the search or the walk. */
    Vertex left;  /* The child or parent that something is on its way from, or NO_VERTEX. */
    guint8 *looks;
    PangoLayout *letterings[2]; /* Plain and bold. */
} Pen;

Pen pen_new(cairo_t *cr, const Scene *scene);
void pen_clear(Pen *pen);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Pen, pen_clear)

/* As it shows on the sheet for a node of that look. */
Colour pen_ink(const Pen *pen, Look look, Colour colour);

/* Text that is ready to be written, until the pen sets other text. */
typedef struct {
    PangoLayout *lettering; /* NULL: it does not fit, and writing it does nothing. */
    const char *text;
    double width, size;
} Label;

/* At `size`, or as much smaller as `room` needs. */
Label pen_fit_label(Pen *pen, const char *text, double size, gboolean bold, double room);
void pen_write_label(const Pen *pen, Label label, Point centre, Colour colour);
/* The same in a pill, which is this much wider. */
void pen_write_tag(const Pen *pen, Label label, Point centre, Colour ink, Colour ground);
double tag_width(Label label);
