/* A graph being read or edited. rules.h turns it into a position. */
#pragma once

#include "puzzle/position.h"

enum { GRAPH_MOST_NODES = 2000, GRAPH_MOST_EDGES = 20000, GRAPH_LONGEST_NAME = 64 };
#define USUAL_START "S"
#define USUAL_GOAL "G"

typedef guint16 NodeId;
#define NO_NODE G_MAXUINT16

typedef struct {
    char *name;
    Cost estimate;
    gboolean is_goal;
    gboolean placed;
    Place place;
} Node;

typedef struct {
    NodeId from;
    NodeId to;
    gboolean directed;
    Cost cost;
    gboolean written_twice; /* It was written in both directions, so it can become two. */
} Edge;

typedef struct {
    GArray *nodes;
    GArray *edges; /* In the order they were written, which is the order they are tried in. */
    NodeId start;
    gboolean directed; /* Applies to new edges, and to those whose text gives no direction. */

    /* Private. */
    GHashTable *node_ids;
    GHashTable *edge_ids;
} Graph;

Graph *graph_new(void);
void graph_free(Graph *graph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Graph, graph_free)

static inline Edge edge_new(NodeId from, NodeId to, gboolean directed, Cost cost)
{
    return (Edge){from, to, directed, cost, FALSE};
}

static inline Node *graph_node(const Graph *graph, guint node)
{
    return &g_array_index(graph->nodes, Node, node);
}

/* Empty for NO_NODE. */
static inline const char *graph_name(const Graph *graph, NodeId node)
{
    return node != NO_NODE ? graph_node(graph, node)->name : "";
}

static inline Edge *graph_edge(const Graph *graph, guint edge)
{
    return &g_array_index(graph->edges, Edge, edge);
}

/* These normalise the name first. They return NO_NODE if there is no such node, or on an error. */
NodeId graph_find(const Graph *graph, const char *name);
NodeId graph_find_or_add(Graph *graph, const char *name, GError **error);
gboolean graph_rename(Graph *graph, NodeId node, const char *name, GError **error);

/* An edge that is identical to an existing one is ignored. */
gboolean graph_add_edge(Graph *graph, Edge edge, GError **error);

/* A copy with its nodes in the order of their names, so that equal graphs number them alike.
 * `without` is a node to leave out, with its edges, or NO_NODE. */
Graph *graph_copy(const Graph *graph, NodeId without);

/* Sets `end`, such as the start, to the named node. With a NULL name it leaves `end` alone. */
gboolean graph_choose_end(const Graph *graph, NodeId *end, const char *name, GError **error);

/* Where `end` is NO_NODE, makes it the named node if there is one. */
void graph_fall_back(const Graph *graph, NodeId *end, const char *name);

/* A graph has any number of goals. These two accept NO_NODE, which is never a goal. */
gboolean graph_is_goal(const Graph *graph, NodeId node);
void graph_add_goal(Graph *graph, NodeId node);
guint graph_count_goals(const Graph *graph);
void graph_clear_goals(Graph *graph);

/* Adds the goal with this name or, if there is no such node, each goal of a list such as "A, B". */
gboolean graph_add_named_goals(Graph *graph, const char *names, GError **error);

/* The goals' names, as "A, B". */
char *graph_goal_names(const Graph *graph);

gboolean graph_set_directed(Graph *graph, gboolean directed, GError **error);
gboolean graph_is_placed(const Graph *graph);
