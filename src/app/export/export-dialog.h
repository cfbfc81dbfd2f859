/* Previews, copies and saves a page's views as they were when the dialog opened. */
#pragma once

#include "model/tab/tab.h"

#include <adwaita.h>

#define EDG_TYPE_EXPORT_DIALOG (edg_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(EdgExportDialog, edg_export_dialog, EDG, EXPORT_DIALOG, AdwWindow)

void export_dialog_show(GtkWidget *page, EdgTab *tab);

/* Saves to a chosen file. If its extension is a format of the view, that format is used. */
void edg_export_dialog_save_to(EdgExportDialog *self, GFile *file);
