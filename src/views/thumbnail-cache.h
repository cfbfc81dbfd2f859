/* Small pictures kept as pixels, since a view draws the same hundreds on every frame. */
#pragma once

#include "paint/shapes.h"

typedef struct ThumbnailCache ThumbnailCache;

ThumbnailCache *thumbnail_cache_new(void);
void thumbnail_cache_free(ThumbnailCache *thumbnails);

/* Call it when anything changes that the keys leave out. `scale_factor` is the screen's. */
void thumbnail_cache_reset(ThumbnailCache *thumbnails, int scale_factor);

/* Paints within `area`, whose place is given to the pixel. */
typedef void (*ThumbnailPainter)(cairo_t *cr, Rect area, const void *data);

/* The key must determine the picture and its size. With a NULL cache it paints vectors directly. */
void thumbnail_cache_draw(ThumbnailCache *thumbnails, cairo_t *cr, const GString *key, Rect area,
                          ThumbnailPainter paint, const void *data);
