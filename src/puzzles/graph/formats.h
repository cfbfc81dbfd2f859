/* The three ways to write a graph. Each reader adds to a graph what the text holds. */
#pragma once

#include "puzzles/graph/graph.h"

#include <gio/gio.h>

/* Reads "S-A S>B:3 h(A)=2". This and edge lists need text from text_input_normalise(). */
gboolean notation_read(const char *text, Graph *graph, GError **error);
gboolean notation_needs_quotes(const char *name);

/* An edge list has "from to cost" on each line. Read only text for which edge_list_is() holds. */
gboolean edge_list_is(const char *text);
gboolean edge_list_read(const char *text, Graph *graph, GError **error);

/* Reading DOT runs Graphviz, so it blocks. */
gboolean dot_is(const char *text);
gboolean dot_read(const char *text, Graph *graph, GCancellable *cancellable, GError **error);
