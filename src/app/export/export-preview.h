/* Shows what an export will look like, or why it cannot be made. */
#pragma once

#include <adwaita.h>

#define EDG_TYPE_EXPORT_PREVIEW (edg_export_preview_get_type())
G_DECLARE_FINAL_TYPE(EdgExportPreview, edg_export_preview, EDG, EXPORT_PREVIEW, AdwBin)

/* Shows a spinner after a short delay, so that quick work does not flicker. */
void edg_export_preview_show_busy(EdgExportPreview *self);

/* The image is in CAIRO_FORMAT_ARGB32. The description is for a screen reader. */
void edg_export_preview_show_image(EdgExportPreview *self, cairo_surface_t *image,
                                   const char *description);
void edg_export_preview_show_text(EdgExportPreview *self, const char *text);
void edg_export_preview_show_error(EdgExportPreview *self, const char *reason);
