#pragma once

#include "puzzle/puzzle.h"

extern const Puzzle gametree_puzzle;
extern const Lesson gametree_lesson;

enum { GAMETREE_ROOT, GAMETREE_LEVELS, GAMETREE_BRANCHING };
extern const PuzzleOption gametree_options[];

/* Applies all the settings at once, since one at a time could pass through too large a tree. If the
 * user `wrote` the tree, it is never replaced by a generated one. */
Position *gametree_with_settings(const Position *position, const Setting *settings, gboolean wrote,
                                 GError **error);

/* Writes one line that gametree_read() accepts. */
char *gametree_write(const Position *position);
/* Writes a line for each node, indented under its parent. */
char *gametree_write_board(const Position *position);

/* Reads a nested list, as in "[[3,12],[2,4]]" or "MIN S[A[2,x:4],7] at=A". Unless the text says
 * otherwise, MAX moves at the root and the token is there. */
Position *gametree_read(const char *text, GError **error);
