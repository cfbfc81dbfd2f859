/* An exhibit as the bytes of a file. All of it runs on the calling thread. */
#pragma once

#include "export/export.h"

/* The format is one of the view's. */
GBytes *exhibit_render(const Exhibit *exhibit, Format format, const Oversight *oversight,
                       GError **error);

/* Renders it, and replaces the file in one step. On any error the file is as it was. */
gboolean exhibit_save(const Exhibit *exhibit, Format format, GFile *file,
                      const Oversight *oversight, GError **error);

typedef struct {
    cairo_surface_t *image; /* In CAIRO_FORMAT_ARGB32. */
    Point size;             /* Of the real thing, in pixels. */
} Preview;

/* The first page of a picture, with no more pixels than a screen. It fails where rendering in that
 * format would. */
gboolean exhibit_preview(const Exhibit *exhibit, Format format, Preview *preview, GError **error);
