#include "puzzles/graph/board/segment.h"

#include <math.h>

/* The segment meets the area if their bounds overlap and the area has corners on both sides. */
gboolean segment_meets(Segment segment, Rect area)
{
    Point from = segment.from, to = segment.to;
    Rect bounds = rect_around(rect_centred(from, 0, 0), rect_centred(to, 0, 0));
    Point run = {to.x - from.x, to.y - from.y}, centre = rect_centre(area);
    double aside = (centre.y - from.y) * run.x - (centre.x - from.x) * run.y;
    return rects_overlap(bounds, area) &&
           2 * fabs(aside) < area.height * fabs(run.x) + area.width * fabs(run.y);
}

double distance_to_segment(Point a, Point b, Point point)
{
    Point run = {b.x - a.x, b.y - a.y};
    double along = ((point.x - a.x) * run.x + (point.y - a.y) * run.y) /
                   MAX(1e-9, run.x * run.x + run.y * run.y);
    along = CLAMP(along, 0, 1);
    return hypot(a.x + along * run.x - point.x, a.y + along * run.y - point.y);
}
