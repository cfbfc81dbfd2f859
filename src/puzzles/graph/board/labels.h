/* Where a graph's names, costs, h values, visit numbers, and g and f values are written. None
 * covers another or a node, and one that has no room is left out. The places are the same at every
 * step of a search. Labels are immutable and reference-counted. */
#pragma once

#include "puzzles/graph/board/geometry.h"

/* When there is not room for all, the last kinds are left out first. */
typedef enum { LABEL_NUMBER, LABEL_COST, LABEL_ESTIMATE, LABEL_FIGURES, LABEL_KINDS } LabelKind;

typedef struct {
    Rect area;
    Point anchor;    /* The centre of its node, or a point on its edge. */
    gboolean is_far; /* It needs a line to its node or edge. */
    Segment leader;  /* That line. */
} Label;

typedef struct Labels Labels;

/* Also sets `geometry`, which on a slide is chosen so that the labels fit. `start` is the node that
 * has the start arrow. The last few results are kept for reuse. */
Labels *labels_place(const Scene *scene, NodeId start, Geometry *geometry);
void labels_unref(Labels *labels);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Labels, labels_unref)

/* `owner` is an edge for LABEL_COST, and otherwise a node. A label follows a dragged owner.
 * Returns FALSE if the label is not shown. */
gboolean labels_find(const Labels *labels, const Geometry *geometry, LabelKind kind, guint owner,
                     Label *label);

gboolean labels_show_name(const Labels *labels, NodeId node);
/* A node that has no room for its name is drawn as a circle. */
Rect labels_node_area(const Labels *labels, const Geometry *geometry, NodeId node);

/* Visit numbers would hide a crowded graph, so there they appear only once it is zoomed. */
gboolean has_room_for_numbers(const Geometry *geometry);

/* The height of one line of a label. */
double label_height(const Geometry *geometry);
double number_height(const Geometry *geometry);
