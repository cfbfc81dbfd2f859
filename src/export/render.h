/* Renders an export as the bytes of a file. All of it runs on the calling thread. */
#pragma once

#include "export/export.h"

GBytes *export_render(const Export *export, const ExportMonitor *monitor, GError **error);

/* Renders a picture of any format, or one page of a PDF, as PNG. */
GBytes *export_render_png(const Export *export, guint number, const ExportMonitor *monitor,
                          GError **error);

/* Replaces the file in one step. On any error the file is unchanged. */
gboolean export_write(GBytes *bytes, GFile *file, const ExportMonitor *monitor, GError **error);

/* Renders the export, and writes it in that way. */
gboolean export_save(const Export *export, GFile *file, const ExportMonitor *monitor,
                     GError **error);

typedef struct {
    cairo_surface_t *image;  /* In CAIRO_FORMAT_ARGB32. */
    Point size;              /* The size of the exported picture, in pixels. */
    gboolean has_small_text; /* On a 16:9 screen, the back row could not read all of it. */
} Preview;

/* A picture, or one page of a PDF, with no more pixels than a screen. It fails where rendering
 * would. */
gboolean export_preview(const Export *export, guint number, Preview *preview, GError **error);
