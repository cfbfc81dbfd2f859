/* Points, rectangles and interpolation. */
#pragma once

#include <glib.h>

typedef struct {
    double x, y;
} Point;

typedef struct {
    double x, y, width, height;
} Rect;

/* Linear interpolation, which gives exactly `to` when `amount` is 1. */
static inline double lerp(double from, double to, double amount)
{
    return amount == 1 ? to : from + (to - from) * amount;
}

static inline Point point_between(Point from, Point to, double amount)
{
    return (Point){lerp(from.x, to.x, amount), lerp(from.y, to.y, amount)};
}

static inline Point point_moved(Point point, Point offset)
{
    return (Point){point.x + offset.x, point.y + offset.y};
}

static inline Rect rect_centred(Point centre, double width, double height)
{
    return (Rect){centre.x - width / 2, centre.y - height / 2, width, height};
}

static inline Point rect_centre(Rect rect)
{
    return (Point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static inline gboolean rect_contains(Rect rect, Point point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

static inline gboolean rects_overlap(Rect a, Rect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static inline Rect rect_moved(Rect rect, double dx, double dy)
{
    return (Rect){rect.x + dx, rect.y + dy, rect.width, rect.height};
}

/* Scales about the origin. */
static inline Rect rect_scaled(Rect rect, double factor)
{
    return (Rect){rect.x * factor, rect.y * factor, rect.width * factor, rect.height * factor};
}

static inline Rect rect_grown(Rect rect, double margin)
{
    return (Rect){rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                  rect.height + 2 * margin};
}

/* The intersection of the two. */
static inline Rect rect_within(Rect rect, Rect bounds)
{
    double left = MAX(rect.x, bounds.x), top = MAX(rect.y, bounds.y);
    return (Rect){left, top, MIN(rect.x + rect.width, bounds.x + bounds.width) - left,
                  MIN(rect.y + rect.height, bounds.y + bounds.height) - top};
}

static inline Rect rect_around(Rect a, Rect b)
{
    double left = MIN(a.x, b.x), top = MIN(a.y, b.y);
    return (Rect){left, top, MAX(a.x + a.width, b.x + b.width) - left,
                  MAX(a.y + a.height, b.y + b.height) - top};
}

static inline Rect rect_between(Rect from, Rect to, double amount)
{
    return (Rect){lerp(from.x, to.x, amount), lerp(from.y, to.y, amount),
                  lerp(from.width, to.width, amount), lerp(from.height, to.height, amount)};
}

/* Maps 0 to 1 onto itself, so that a motion starts and ends slowly. */
static inline double ease(double progress)
{
    return progress * progress * (3 - 2 * progress);
}
