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
    const char *font_family; /* It is NULL for the default font. */
    const Board *board;
    ThumbnailCache *thumbnails; /* If it is NULL, everything is drawn as vectors. */
    double text_scale; /* Enlarges labels that do not zoom, for large text. 0 is the same as 1. */
    double least_text_size; /* No text on a slide is smaller than this. It is 0 on screen. */
} ViewContext;

static inline double view_text_scale(const ViewContext *context)
{
    return MAX(1, context->text_scale);
}

static inline Point view_point(const ViewContext *context, Point place)
{
    return (Point){(place.x - context->origin.x) * context->scale,
                   (place.y - context->origin.y) * context->scale};
}

static inline Rect view_rect(const ViewContext *context, Rect place)
{
    Point corner = view_point(context, (Point){place.x, place.y});
    return (Rect){corner.x, corner.y, place.width * context->scale, place.height * context->scale};
}

/* Converts a point from pixels back to units. */
static inline Point view_place(const ViewContext *context, Point point)
{
    return (Point){context->origin.x + point.x / context->scale,
                   context->origin.y + point.y / context->scale};
}

/* The visible area, in units. */
static inline Rect view_window(const ViewContext *context)
{
    return (Rect){context->origin.x, context->origin.y, context->width / context->scale,
                  context->height / context->scale};
}

/* Returns a layout that measures text as the view would draw it. */
PangoLayout *view_lettering(const ViewContext *context, double size, PangoWeight weight);

/* Fills a rectangle that is given in pixels. */
void view_fill(cairo_t *cr, Rect area, Colour colour);

typedef struct {
    double size; /* In pixels. */
    Colour colour;
    gboolean bold;
    PangoAlignment alignment;
    Colour backing; /* The colour of a pill behind the text, or 0 for none. */
} TextStyle;

/* Writes one line of plain text, in the middle of the area's height. It shrinks a little to fit the
 * width, and is then cut short with an ellipsis. It is never under the context's least size. */
void view_write(cairo_t *cr, const ViewContext *context, const char *text, Rect area,
                TextStyle style);
