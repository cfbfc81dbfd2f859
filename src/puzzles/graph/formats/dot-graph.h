/* A DOT graph as Graphviz parsed it, before any meaning is given to its attributes. */
#pragma once

#include "puzzle/read-report.h"

#include <gio/gio.h>

typedef struct {
    const char *name;
    const char *value;
    gboolean is_html;
} DotAttribute;

typedef struct {
    const char *name;
    GArray *attributes;
} ParsedNode;

typedef struct {
    guint tail; /* An index into the graph's nodes. */
    guint head;
    GArray *attributes;
} ParsedEdge;

typedef struct {
    gboolean directed;
    GArray *attributes; /* An attribute that was set twice is here twice. */
    GArray *nodes;
    GArray *edges; /* In the order they were written. */
    GStringChunk *strings;
} DotGraph;

/* It blocks while the parser runs, and adds Graphviz's warnings to the report. */
DotGraph *dot_graph_parse(const char *text, ReadReport *report, GCancellable *cancellable,
                          GError **error);
void dot_graph_free(DotGraph *dot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DotGraph, dot_graph_free)

/* The first gives NULL if the attribute is not set, and the second an empty string. */
const DotAttribute *dot_attribute(const GArray *attributes, const char *name);
const char *dot_value(const GArray *attributes, const char *name);
