/* The formats that programs write, and those of code. formats.h says what `is` and `read` do. */
#pragma once

#include "puzzles/graph/formats/formats.h"

/* Dictionaries, lists and calls in Python, JavaScript or JSON. Some of them could be a game tree or
 * a board, and graph_code_is_unmistakable() holds only for those that could not. */
gboolean graph_code_is(const char *text);
gboolean graph_code_is_unmistakable(const char *text);
gboolean graph_code_read(GraphReading *reading, const char *text, GError **error);

gboolean prolog_is(const char *text);
gboolean prolog_is_unmistakable(const char *text);
gboolean prolog_read(GraphReading *reading, const char *text, GError **error);

gboolean graphml_is(const char *text);
gboolean graphml_read(GraphReading *reading, const char *text, GError **error);

gboolean aispace_is(const char *text);
gboolean aispace_read(GraphReading *reading, const char *text, GError **error);

gboolean dimacs_is(const char *text);
gboolean dimacs_read(GraphReading *reading, const char *text, GError **error);

gboolean mermaid_is(const char *text);
gboolean mermaid_read(GraphReading *reading, const char *text, GError **error);

/* The search tests of Berkeley's course CS188. */
gboolean berkeley_graph_is(const char *text);
gboolean berkeley_graph_read(GraphReading *reading, const char *text, GError **error);

/* Lists under the headings "Nodes:", "Edges:", "Origin:" and "Destinations:". */
gboolean sections_is(const char *text);
gboolean sections_read(GraphReading *reading, const char *text, GError **error);
