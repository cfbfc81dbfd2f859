/* Writes a graph for Graphviz, in the pictures' colours. Node ids are numbers, so the user's text
 * appears only in labels. */
#pragma once

#include "puzzle/position.h"
#include "search/trace/mark.h"

/* `attributes` are the graph's own, in DOT. */
GString *dot_begin(const char *title, const char *attributes);
char *dot_end(GString *dot);

typedef struct {
    const Position *position;
    const char *notes; /* Lines to go under the state, or NULL. */
    guint number;      /* The number of its visit, or 0 for none. */
    Mark mark;
    gboolean is_goal;
} DotNode;

void dot_node(GString *dot, guint id, const DotNode *node);

typedef struct {
    const char *label; /* It may be NULL. */
    gboolean on_solution;
    gboolean two_way;
} DotEdge;

void dot_edge(GString *dot, guint from, guint to, const DotEdge *edge);

/* Puts the nodes from `first` up to but not including `end` side by side. */
void dot_row(GString *dot, guint first, guint end);
