/* Straight pieces of a line. */
#pragma once

#include "paint/geometry.h"

typedef struct {
    Point from, to;
} Segment;

gboolean segment_meets(Segment segment, Rect area);
double distance_to_segment(Point a, Point b, Point point);
