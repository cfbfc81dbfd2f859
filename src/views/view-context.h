/* Where and how a view of a search is drawn, on any cairo surface. A view lays itself out in units
 * of its own, and paints in pixels. */
#pragma once

#include "board/board.h"
#include "views/thumbnail-cache.h"

typedef struct {
    double width;
    double height;
    double scale; /* Pixels to the unit. */
    Point origin; /* The place, in units, that lies at the top left. */
    const Palette *palette;
    const char *font_family; /* NULL: any. */
    const Board *board;
    Stamps *stamps; /* NULL: all is drawn as vectors. */
} Easel;

static inline Point easel_point(const Easel *easel, Point place)
{
    return (Point){(place.x - easel->origin.x) * easel->scale,
                   (place.y - easel->origin.y) * easel->scale};
}

static inline Rect easel_rect(const Easel *easel, Rect place)
{
    Point corner = easel_point(easel, (Point){place.x, place.y});
    return (Rect){corner.x, corner.y, place.width * easel->scale, place.height * easel->scale};
}

/* From pixels back to units. */
static inline Point easel_place(const Easel *easel, Point point)
{
    return (Point){easel->origin.x + point.x / easel->scale,
                   easel->origin.y + point.y / easel->scale};
}

/* What is on show, in units. */
static inline Rect easel_window(const Easel *easel)
{
    return (Rect){easel->origin.x, easel->origin.y, easel->width / easel->scale,
                  easel->height / easel->scale};
}

typedef struct {
    double size; /* In pixels. */
    Colour colour;
    gboolean bold;
    PangoAlignment alignment;
    Colour backing; /* Of a pill behind it; 0 for none. */
} TextStyle;

/* One line of plain text, in the middle of the area's height. It shrinks a little to fit the width,
 * and is then cut short with an ellipsis. */
void easel_write(cairo_t *cr, const Easel *easel, const char *text, Rect area, TextStyle style);
