/* The tree's own short notation, as in "MIN S[A[2,x:4],7] at=A", and its likes in Lisp and in
 * mathematics. */
#pragma once

#include "puzzles/gametree/builder.h"

/* The text comes from tokens_prepare(). */
gboolean notation_read_tree(TreeBuilder *builder, const char *text);
