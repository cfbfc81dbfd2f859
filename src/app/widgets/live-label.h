/* Wrapped text that can change on every frame. Unlike GtkLabel it queues a resize only when it
 * needs another line, and it never shrinks while its width stays the same. */
#pragma once

#include <gtk/gtk.h>

#define EDG_TYPE_LIVE_LABEL (edg_live_label_get_type())
G_DECLARE_FINAL_TYPE(EdgLiveLabel, edg_live_label, EDG, LIVE_LABEL, GtkWidget)

/* NULL is empty. */
void edg_live_label_set_text(EdgLiveLabel *self, const char *text);
const char *edg_live_label_text(EdgLiveLabel *self);
void edg_live_label_centre(EdgLiveLabel *self);
/* Makes the label ask only for the width of its text, at the cost of a layout on each change. */
void edg_live_label_set_fits_text(EdgLiveLabel *self, gboolean fits_text);
/* Gives up any height that only an earlier text needed. */
void edg_live_label_shrink(EdgLiveLabel *self);
gboolean edg_live_label_wraps(EdgLiveLabel *self);
