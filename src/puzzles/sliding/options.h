/* The size and the goal, and how a position follows when either changes. */
#pragma once

#include "puzzle/puzzle.h"

extern const PuzzleOption sliding_options[];

Position *sliding_create(const char *text, const Setting *settings, GError **error);
Position *sliding_read(const Position *current, const char *text, GError **error);
