#pragma once

#include "puzzles/graph/formats.h"

/* Reads DOT, with its warnings and the sources of its costs and h values. It blocks. */
gboolean dot_read_into(GraphReading *reading, const char *text, GError **error);
