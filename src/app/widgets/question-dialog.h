/* A message with choices. libadwaita's later versions replace it, so only this file knows it. */
#pragma once

#include <gtk/gtk.h>

typedef void (*ChoiceMade)(GtkWidget *owner, guint choice, void *data);

/* All text is plain. Cancel is added, and does not call `made`. */
void question_dialog_show(GtkWidget *owner, const char *heading, const char *body, GStrv choices,
                          ChoiceMade made, void *data, GDestroyNotify free_data);
