#pragma once

#include "puzzle/puzzle.h"

enum { GAMETREE_ROOT, GAMETREE_LEVELS, GAMETREE_BRANCHING };
extern const PuzzleOption gametree_options[];

/* All at once, as a size may fit where the way to it would not. A tree that the user `wrote` is
 * never replaced by a generated one. */
Position *gametree_with_settings(const Position *position, const Setting *settings, gboolean wrote,
                                 GError **error);
