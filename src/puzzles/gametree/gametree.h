#pragma once

#include "puzzle/puzzle.h"

/* A small game that ends in a win for MAX, a draw or a win for MIN. */
#define GAMETREE_WIN_DRAW_LOSE "S[A[D[+1,-1],E[-1,-1]],B[F[0,-1],G[+1,0]],C[H[-1,-1],I[0,+1]]]"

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

/* Reads a tree in any of its forms. Unless the text or the settings say otherwise, MAX moves at the
 * root and the token is there. */
Position *gametree_read(const char *text, const Setting *settings, GError **error);

/* Gives a tree of the same shape and names, with leaves on which alpha-beta makes a cut. */
Position *gametree_shuffle(const Position *position, GRand *random);
