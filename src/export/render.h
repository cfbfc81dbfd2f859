/* Renders an export as the bytes of a file. All of it runs on the calling thread. */
#pragma once

#include "export/export.h"

GBytes *export_render(const Export *export, const ExportMonitor *monitor, GError **error);

/* Renders the export, and replaces the file in one step. On any error the file is unchanged. */
gboolean export_save(const Export *export, GFile *file, const ExportMonitor *monitor,
                     GError **error);

typedef struct {
    cairo_surface_t *image; /* In CAIRO_FORMAT_ARGB32. */
    Point size;             /* The size of the exported picture, in pixels. */
} Preview;

/* The first page of a picture, with no more pixels than a screen. It fails where rendering in that
 * format would. */
gboolean export_preview(const Export *export, Preview *preview, GError **error);
