/* Edits the note that a document shows above its board. */
#pragma once

#include "model/tab/tab.h"

#include <gtk/gtk.h>

void note_dialog_show(GtkWidget *page, EdgTab *tab);
