/* Combines the placements of two row groups into placements of half the board. */
#pragma once

#include "puzzles/queens/solver/row-groups.h"
#include "search/system/simd.h"

/* A join may overwrite this many items past those that it lists. */
enum { JOIN_SLACK = 8 };

/* Writes the union of each compatible upper and lower placement, and returns the end. */
typedef LineMask *(*Join)(const Split *split, LineMask *out);

Join join_for(Simd simd);
