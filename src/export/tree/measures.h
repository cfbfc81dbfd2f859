/* How much space the nodes of an exported tree need to be legible. Each function raises the
 * measures to allow for more nodes. */
#pragma once

#include "export/export.h"
#include "export/tree/folding.h"

/* The pixels to the unit at which a node's text is just legible. */
#define LEAST_SCALE ((double)LEAST_TEXT_SIZE / NODE_TEXT_SIZE)

typedef struct {
    double card_scale; /* In pixels to the unit of a thumbnail. The others are in units. */
    double label_width, close_up_label_width;
    guint close_up_lines;
    RowDepth deepest_row;
    double ruler;

    /* Private. */
    const Recording *recording;
    const Board *board;
    PangoLayout *lettering;
    GHashTable *widths; /* The width in pixels of each label so far. */
    GHashTable *states; /* The states whose thumbnails have been measured. */
} TreeMeasures;

TreeMeasures tree_measures_new(const Export *export);
void tree_measures_clear(TreeMeasures *measures);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TreeMeasures, tree_measures_clear)

/* Allows for the nodes that a layout shows at the end of its round. */
void tree_measure_round(TreeMeasures *measures, const TreeLayout *layout);

/* Allows for the current node of each slide from `first` to `last`. */
void tree_measure_slides(TreeMeasures *measures, Instant first, Instant last);

/* Allows for the part of the solution that a layout folds. Returns FALSE if there is none. */
gboolean tree_measure_folded_solution(TreeMeasures *measures, const TreeLayout *layout);
