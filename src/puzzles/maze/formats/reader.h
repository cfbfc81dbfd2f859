/* Reads a maze in any of its formats. */
#pragma once

#include "puzzle/puzzle.h"

/* It reads as an Importer does. */
Position *maze_import(const Position *current, const char *text, const Setting *settings,
                      GCancellable *cancellable, GError **error);
