/* Builds a graph from the parts of a structured text. It gives attributes such as "weight" the same
 * meaning in every format, and checks what no single part can show, such as a missing cost.
 * Functions that return FALSE have set the builder's error. */
#pragma once

#include "puzzles/graph/formats/formats.h"

typedef enum {
    ROLE_UNKNOWN,
    ROLE_ID,
    ROLE_NAME,
    ROLE_FROM,
    ROLE_TO,
    ROLE_COST,
    ROLE_DIRECTED,
    ROLE_ARROWS, /* It may give a direction, in a way that differs from program to program. */
    ROLE_ESTIMATE,
    ROLE_X,
    ROLE_Y,
    ROLE_START,
    ROLE_GOAL,
    ROLE_TYPE,
    ROLE_PLACES,
    ROLE_NODES,
    ROLE_EDGES,
    ROLE_DECORATION, /* It cannot change a search, as a colour cannot. */
    ROLES,
} Role;

/* What a second edge between the same two nodes means. */
typedef enum {
    REPEAT_IS_PARALLEL,
    REPEAT_REPLACES, /* As in networkx's Graph and DiGraph. */
    REPEAT_IS_UNCLEAR,
} RepeatMeaning;

typedef struct Attribute Attribute;

typedef struct {
    GraphReading *reading;
    GError **error;
    /* Unless repeats are parallel, edges are held back until graph_builder_add_held_edges(). */
    RepeatMeaning repeats;

    /* Private. */
    GPtrArray *attributes;
    Attribute *first_with[ROLES];
    GHashTable *roles;
    GHashTable *skipped;
    GPtrArray *held_edges;
    GHashTable *held_by_ends;
    guint line_with_cost;
    guint line_without_cost;
} GraphBuilder;

GraphBuilder graph_builder_new(GraphReading *reading, GError **error);
void graph_builder_clear(GraphBuilder *builder);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GraphBuilder, graph_builder_clear)

/* What the name of an attribute, a variable or a heading says that it holds. */
Role graph_builder_role_of(GraphBuilder *builder, const char *name);

/* Warns that something is skipped, once for each name. */
void graph_builder_skip(GraphBuilder *builder, const char *name, guint line);

/* Refuses a name that is not a node yet. */
gboolean graph_builder_check_node(GraphBuilder *builder, const char *name, guint line);

/* Either every edge has a cost or none has. `cost` is borrowed. */
gboolean graph_builder_add_edge(GraphBuilder *builder, const char *from, const char *to,
                                EdgeDirection direction, const char *cost, guint line);
gboolean graph_builder_add_held_edges(GraphBuilder *builder);

/* The node must exist. `y` grows upwards, as it does in mathematics. */
gboolean graph_builder_set_place(GraphBuilder *builder, const char *name, const char *x,
                                 const char *y, guint line);

gboolean graph_builder_read_flag(GraphBuilder *builder, const char *text, guint line,
                                 gboolean *flag);

/* Makes goals of the nodes that a drawing shows as double circles, unless something else names the
 * goals. `is_ringed` has a flag for each node. */
void read_double_circles(GraphReading *reading, const gboolean *is_ringed);

/* The line on which a pattern first matches, or 0 if it does not. */
guint line_of_match(const char *pattern, const char *text);

/* A node, an edge or the graph is read by adding its attributes, whose strings are borrowed, and
 * then calling one of the three `finish` functions. They warn of attributes that were not used. */
gboolean graph_builder_add_attribute(GraphBuilder *builder, const char *name, const char *value,
                                     guint line);
/* Uses the attribute and returns its value, or NULL if there is none. */
const char *graph_builder_take(GraphBuilder *builder, Role role);

gboolean graph_builder_finish_node(GraphBuilder *builder, const char *name, guint line);
gboolean graph_builder_finish_edge(GraphBuilder *builder, const char *from, const char *to,
                                   EdgeDirection direction, guint line);
gboolean graph_builder_finish_graph(GraphBuilder *builder, guint line);
