/* Wrapped text that changes on every frame. Unlike a label it asks for a new layout of the window
 * only when it needs another line, and at the same width it never gives one back. */
#pragma once

#include <gtk/gtk.h>

#define EDG_TYPE_LIVE_LABEL (edg_live_label_get_type())
G_DECLARE_FINAL_TYPE(EdgLiveLabel, edg_live_label, EDG, LIVE_LABEL, GtkWidget)

/* NULL is empty. */
void edg_live_label_set_text(EdgLiveLabel *self, const char *text);
const char *edg_live_label_text(EdgLiveLabel *self);
