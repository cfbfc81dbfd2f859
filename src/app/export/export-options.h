/* The export dialog's choices for one view, of which it shows those that apply.
 *
 * Signals:
 *   "changed"  when the user has changed one of them */
#pragma once

#include "export/export.h"

#include <gtk/gtk.h>

#define EDG_TYPE_EXPORT_OPTIONS (edg_export_options_get_type())
G_DECLARE_FINAL_TYPE(EdgExportOptions, edg_export_options, EDG, EXPORT_OPTIONS, GtkBox)

/* Starts from the tab as it is `shown` and as it is `plain`, and from a picture format. */
void edg_export_options_bind(EdgExportOptions *self, const ExportSource *shown,
                             const ExportSource *plain, Format format);

/* `beside` is the second view to start with, or NULL. */
void edg_export_options_set_view(EdgExportOptions *self, const ExportView *view,
                                 const ExportView *beside);

/* Limits a deck to the steps of a search that is now known. */
void edg_export_options_set_last_step(EdgExportOptions *self, Instant last);

/* Shows the states that the export was narrowed to. It does not emit "changed". */
void edg_export_options_set_scope(EdgExportOptions *self, StateScope scope);

Format edg_export_options_format(EdgExportOptions *self);
/* The picture format that the user last chose. */
Format edg_export_options_picture_format(EdgExportOptions *self);

/* Returns a new source with these choices. */
ExportSource *edg_export_options_make_source(EdgExportOptions *self);
