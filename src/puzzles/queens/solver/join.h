/* Lists the ways to fill two bands at once. */
#pragma once

#include "puzzles/queens/solver/row-groups.h"
#include "search/system/simd.h"

/* A join may scribble on so many items past those that it lists. */
enum { JOIN_SLACK = 8 };

/* Writes the union of each upper and lower way that fit, and returns the end. */
typedef LineMask *(*Join)(const Split *split, LineMask *out);

Join join_for(Simd simd);
