/* Reads a maze in any of its formats. */
#pragma once

#include "puzzle/puzzle.h"

/* The largest maze takes 12 MiB as a list in Python. */
#define MAZE_TEXT_LIMIT ((gsize)16 * 1024 * 1024)

/* It reads as an Importer does. */
Position *maze_import(const Position *current, const char *text, const Setting *settings,
                      GCancellable *cancellable, GError **error);

gboolean maze_recognises(const char *text);
