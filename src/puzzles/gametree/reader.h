#pragma once

#include "puzzle/position.h"

/* A nested list, as in "[[3,12],[2,4]]" or "MIN S[A[2,x:4],7] at=A". MAX is at the root and the
 * token on it, unless the text says otherwise. */
Position *gametree_read(const char *text, GError **error);
