/* Graphviz, as a subprocess: as a library it is safe neither across threads nor after bad input.
 * Both functions block, for a few seconds at most. An error is a whole sentence for the user. */
#pragma once

#include <gio/gio.h>

/* Runs `dot` with an engine, such as "-Kneato", and gives its output in the format "plain". */
char *graphviz_lay_out(const char *engine, const char *input, GCancellable *cancellable,
                       GError **error);

/* Runs the DOT parser, and gives the records of dot-parser/records.h. On success it sets `messages`
 * to what Graphviz printed on standard error. */
char *graphviz_parse(const char *input, char **messages, GCancellable *cancellable, GError **error);
