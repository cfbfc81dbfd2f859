/* Keeps short texts in their shaped form. A page of thumbnails has the same few numbers thousands
 * of times, and Pango takes longer to shape one than to draw it. */
#pragma once

#include <pango/pangocairo.h>

/* Returns a layout that looks like the lettering, which must have no attributes. It belongs to the
 * cairo context, and must not be changed. */
PangoLayout *lettering_cache_find(cairo_t *cr, PangoLayout *lettering);

/* Makes `cr` use the cache of `other`. They must have one thread, and surfaces of one kind. */
void lettering_cache_share(cairo_t *cr, cairo_t *other);
