/* The desktop's colours and font, for what is drawn by hand. */
#pragma once

#include "paint/palette.h"

#include <adwaita.h>

/* It changes on the style manager's "notify::dark". */
static inline const Palette *current_palette(void)
{
    return adw_style_manager_get_dark(adw_style_manager_get_default()) ? &dark_palette
                                                                       : &light_palette;
}

static inline const char *widget_font_family(GtkWidget *widget)
{
    return pango_font_description_get_family(
        pango_context_get_font_description(gtk_widget_get_pango_context(widget)));
}
