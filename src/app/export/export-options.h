/* The export dialog's choices for one view, of which it shows those that apply.
 *
 * Signals:
 *   "changed"  when the user has changed one of them */
#pragma once

#include "export/export.h"

#include <gtk/gtk.h>

#define EDG_TYPE_EXPORT_OPTIONS (edg_export_options_get_type())
G_DECLARE_FINAL_TYPE(EdgExportOptions, edg_export_options, EDG, EXPORT_OPTIONS, GtkBox)

/* The choices that a tab keeps for its next dialog, so that a key matches its worksheet. */
typedef struct {
    GPtrArray *strategies; /* It is NULL until the user changes them. */
    guint class_size;      /* It is 0 for one sheet. */
} SheetChoices;

/* Starts from the tab as it is `shown` and as it is `plain`, and from a picture format. `kept` must
 * outlive the widget, which keeps it up to date. */
void edg_export_options_bind(EdgExportOptions *self, const ExportSource *shown,
                             const ExportSource *plain, Format format, SheetChoices *kept);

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
