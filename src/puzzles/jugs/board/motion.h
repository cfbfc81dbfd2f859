/* The jugs at one instant of a change. In a move, one jug goes to its place, the water runs, and
 * the jug comes back. In any other change the levels glide. */
#pragma once

#include "puzzles/jugs/board/layout.h"
#include "puzzles/jugs/board/vessel.h"

typedef struct {
    Point from, to;
    double tail, head; /* The part of the way that has water, from 0 to 1. */
} Stream;

typedef struct {
    Jugs shown; /* The amounts that the labels show. */
    Vessel vessels[MAX_JUGS];
    guint front; /* The jug that passes in front of the others. */
    Stream stream;
} JugsMotion;

JugsMotion jugs_motion(const Scene *scene, const JugsLayout *layout);
