/* Wrapped text that changes on every frame. Unlike a label it asks for a new layout of the window
 * only when it needs another line, and at the same width it never gives one back. */
#pragma once

#include <gtk/gtk.h>

#define EDG_TYPE_PROSE (edg_prose_get_type())
G_DECLARE_FINAL_TYPE(EdgProse, edg_prose, EDG, PROSE, GtkWidget)

/* NULL is empty. */
void edg_prose_set_text(EdgProse *self, const char *text);
const char *edg_prose_text(EdgProse *self);
