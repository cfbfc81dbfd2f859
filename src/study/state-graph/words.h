/* A state graph in words. All of it is translated plain text that the caller frees. */
#pragma once

#include "study/state-graph/trail.h"

/* "32 states in all · 12 unsafe · 16 reachable" */
char *state_graph_describe_size(const StateGraph *graph);

/* "12 unsafe", as the heading of the states of a kind that cannot be reached. */
char *state_graph_describe_kind(const StateGraph *graph, StateKind kind);

/* Why a state has no edges or lacks some, in a few words, or NULL. The caller must not free it. */
const char *state_graph_state_status(const StateGraph *graph, guint state);

/* Says how a complete graph is drawn, or why an incomplete one is not drawn. */
char *state_graph_describe_drawing(const StateGraph *graph);

/* "The 4 shortest solutions are marked." */
char *state_graph_describe_solutions(const StateGraph *graph);

/* Explains the marks of a search, or else those of the trail, which may be NULL. */
char *state_graph_describe_marks(const StateGraph *graph, const StateGraphTrail *trail,
                                 gboolean of_search);

/* A state's text and its depth, on separate lines. */
char *state_graph_describe_state(const StateGraph *graph, guint state);

/* An edge's cost or its move, or NULL if it needs no label. */
char *state_graph_label_edge(const StateGraph *graph, guint edge);
