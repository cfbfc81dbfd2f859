/* From text in any of the formats to a position, with its start, goal and layout. */
#pragma once

#include "puzzle/puzzle.h"
#include "puzzles/graph/rules.h"

Position *graph_create(const char *text, const Setting *settings, GError **error);
Position *graph_read(const Position *current, const char *text, GError **error);

gboolean graph_recognises(const char *text);
gboolean graph_reads_slowly(const char *text);
Position *graph_import(const Position *current, const char *text, GCancellable *cancellable,
                       GError **error);
