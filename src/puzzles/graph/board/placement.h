/* Chooses a place for each label of a drawing, so that no two overlap. */
#pragma once

#include "puzzles/graph/board/segment.h"

typedef struct {
    Rect area;
    double penalty;  /* It is 0 for an ideal place. */
    double along;    /* For a label on an edge, how far along the curve it is. */
    gboolean is_far; /* It does not touch what it labels, so a line must join the two. */
    Segment leader;  /* That line. No other label may cover it. */
} Candidate;

#define NO_CANDIDATE (-1)

/* `labels` holds a GArray of Candidate for each label, the most important label first. The arrays
 * are reordered. Returns each label's index in its array, or NO_CANDIDATE if it has no room.
 * Overlapping labels move up to `rounds` times before any is left out. */
int *choose_places(GPtrArray *labels, guint rounds);
