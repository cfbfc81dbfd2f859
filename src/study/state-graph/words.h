/* An atlas in words. All of it is translated plain text that the caller frees. */
#pragma once

#include "study/state-graph/trail.h"

/* "32 states in all · 12 unsafe · 16 reachable" */
char *state_graph_describe_size(const StateGraph *graph);

/* How a complete atlas is drawn, or why another is not. */
char *state_graph_describe_drawing(const StateGraph *graph);

/* "The 4 shortest solutions are marked." */
char *state_graph_describe_solutions(const StateGraph *graph);

/* What the marks of a search mean, or else those of the trail, which may be NULL. */
char *state_graph_describe_marks(const StateGraph *graph, const StateGraphTrail *trail,
                                 gboolean of_search);

/* Its text and its depth, on lines of their own. */
char *state_graph_describe_state(const StateGraph *graph, guint state);

/* Its cost or its move; NULL if there is nothing to tell. */
char *state_graph_label_edge(const StateGraph *graph, guint edge);
