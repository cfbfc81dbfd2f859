#pragma once

#include "puzzle/puzzle.h"

extern const Puzzle gametree_puzzle;
extern const Lesson gametree_lesson;

enum { GAMETREE_ROOT, GAMETREE_LEVELS, GAMETREE_BRANCHING };
extern const PuzzleOption gametree_options[];

/* All at once, as a size may fit where the way to it would not. A tree that the user `wrote` is
 * never replaced by a generated one. */
Position *gametree_with_settings(const Position *position, const Setting *settings, gboolean wrote,
                                 GError **error);

/* One line, that `gametree_read` takes back. */
char *gametree_write(const Position *position);
/* A line for each node, under its parent. */
char *gametree_write_board(const Position *position);

/* A nested list, as in "[[3,12],[2,4]]" or "MIN S[A[2,x:4],7] at=A". MAX is at the root and the
 * token on it, unless the text says otherwise. */
Position *gametree_read(const char *text, GError **error);
