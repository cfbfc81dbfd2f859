/* Shuffles that can be repeated. The window and the command line share these, so that one seed
 * gives one position in both. */
#pragma once

#include "puzzle/puzzle.h"

/* Reads a whole number that fits 32 bits, in digits of any width. */
gboolean shuffle_seed_read(const char *text, guint32 *seed, GError **error);

/* Returns NULL, with an error, if the puzzle or this position has no shuffle. */
Position *position_shuffle_by_seed(const Position *position, guint32 seed, GError **error);

/* Sets `seed` at random, to one that gives something other than `avoided`. Returns NULL if it finds
 * none, as on a very small puzzle. */
Position *position_shuffle_by_new_seed(const Position *position, const Position *avoided,
                                       guint32 *seed);

/* "Shuffled with seed 7" */
char *shuffle_seed_describe(guint32 seed);

/* A random seed that is short enough to copy by hand. */
guint32 shuffle_seed_draw(void);
