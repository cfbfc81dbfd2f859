/* Graphviz, as a subprocess: as a library it is safe neither across threads nor after bad input. */
#pragma once

#include <gio/gio.h>

/* Runs `dot` with an engine and a format, such as "-Kneato" and "-Tplain", and gives its output.
 * It blocks, for a few seconds at most. An error is a whole sentence for the user. */
char *graphviz_run(const char *engine, const char *format, const char *input,
                   GCancellable *cancellable, GError **error);
