/* Previews, copies and saves the views of a page as it stood when the dialog opened. */
#pragma once

#include "model/tab/tab.h"

#include <adwaita.h>

#define EDG_TYPE_EXPORT_DIALOG (edg_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(EdgExportDialog, edg_export_dialog, EDG, EXPORT_DIALOG, AdwWindow)

void export_dialog_show(GtkWidget *page, EdgTab *tab);

/* What follows the choice of a file. An extension that suits the view overrules the format. */
void edg_export_dialog_save_to(EdgExportDialog *self, GFile *file);
