/* The shapes that edges have in code. code.c finds the statement that holds them. */
#pragma once

#include "puzzle/text/literal.h"
#include "puzzles/graph/formats/builder.h"

typedef struct {
    GraphBuilder *builder;
    EdgeDirection direction;
    /* The number of nodes that the code lists by themselves. If it does, edges can name no others.
     */
    guint listed_nodes;
    gboolean
        ends_are_indexes; /* The listed nodes have no ids, so a number is a place in the list. */
    PairsMeaning meaning; /* The functions below set it. */

    /* Private. */
    const Literal *entries;     /* The mapping or list that has each node's neighbours. */
    gboolean has_small_letters; /* A key is one small letter, so "h" may be a node too. */
    gboolean costs_come_first;  /* In pairs of two numbers. */
} CodeEdges;

/* Whether it is {a: 1} or dict(a=1), so that all of its items have keys. */
gboolean code_is_mapping(const Literal *literal);
/* Whether it is [a, b], {a, b}, (a, b) or set(). */
gboolean code_is_sequence(const Literal *literal);
/* A NULL key is in no container. */
gboolean code_has_key(const Literal *container, const char *key);

/* Refuses the literal as not being what `expected` describes, and returns FALSE. */
gboolean code_refuse(const Literal *literal, const char *expected, GError **error);

gboolean code_check_name(const Literal *literal, GError **error);

/* Refuses a list of nodes with an item unlike the first, such as a bare word among quoted names. */
gboolean code_check_alike(const Literal *list, GError **error);

/* Adds the keyed items of a mapping or a call to the builder as attributes. */
gboolean code_add_attributes(GraphBuilder *builder, const Literal *container);

/* Reads ("A", "B", 3), {"source": "A", "target": "B"} or a call such as add_edge("A", "B"). */
gboolean code_read_edge(CodeEdges *edges, const Literal *edge);

/* Reads each node's neighbours, a list of edges, or a matrix. `name` is its variable's, or "". */
gboolean code_read_edges(CodeEdges *edges, const Literal *all, const char *name);
