/* The three ways to write a graph. Each reader adds to a graph what the text holds. */
#pragma once

#include "puzzles/graph/graph.h"

#include <gio/gio.h>

/* Of a Markdown code block. It is dropped from the start of a line, before any reader sees it. */
#define CODE_FENCE "```"

/* "S-A S>B:3 h(A)=2". It and edge lists take text from text_input_normalise(). */
gboolean notation_read(const char *text, Graph *graph, GError **error);
gboolean notation_needs_quotes(const char *name);

/* One "from to cost" a line. It reads only text that is one. */
gboolean edge_list_is(const char *text);
gboolean edge_list_read(const char *text, Graph *graph, GError **error);

/* Through Graphviz, so it blocks. */
gboolean dot_is(const char *text);
gboolean dot_read(const char *text, Graph *graph, GCancellable *cancellable, GError **error);
