/* Shows a narration's tone as an icon, so that it does not depend on colour alone. */
#pragma once

#include "model/narration/narration-text.h"

#include <gtk/gtk.h>

static inline void tone_icon_update(GtkImage *icon, Tone tone)
{
    gboolean good = tone == TONE_SUCCESS;
    gtk_widget_set_visible(GTK_WIDGET(icon), tone != TONE_PLAIN);
    if (tone == TONE_PLAIN)
        return;
    gtk_image_set_from_icon_name(icon, good ? "object-select-symbolic" : "dialog-warning-symbolic");
    gtk_widget_set_css_classes(GTK_WIDGET(icon),
                               (const char *[]){good ? "success" : "warning", NULL});
}
