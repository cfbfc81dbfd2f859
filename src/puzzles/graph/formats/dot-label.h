/* The numbers in DOT's labels, both ordinary and HTML. */
#pragma once

#include "puzzles/graph/formats/dot-graph.h"

typedef enum {
    LABEL_WORDS,   /* Text with no number. */
    LABEL_TITLE,   /* What a node shows in place of its name. It may have digits. */
    LABEL_STATED,  /* A number that says what it is, as in "h=7" or "cost: 3". */
    LABEL_BARE,    /* A number that stands alone, or after the node's name. */
    LABEL_UNCLEAR, /* Any other text with a number, such as "50 km" or "g=3". */
} LabelRole;

typedef struct {
    LabelRole role;
    const char *attribute; /* The name of the label that it is in, such as "xlabel". */
    char *text;
} LabelPart;

/* Both give an array of LabelPart, for all the labels of the node or the edge. */
GArray *dot_node_labels(const ParsedNode *node);
GArray *dot_edge_labels(const ParsedEdge *edge);
