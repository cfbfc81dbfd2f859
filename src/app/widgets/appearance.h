/* The desktop's colours, contrast and font. */
#pragma once

#include "paint/palette.h"

#include <adwaita.h>

const Palette *current_palette(void);

/* Calls `refresh(widget)` when the palette or the pieces' style changes, for as long as the widget
 * lives. */
void follow_palette(GCallback refresh, void *widget);

/* Adds the style sheet for high contrast whenever the desktop asks for it. Call it once. */
void follow_contrast(void);

const char *widget_font_family(GtkWidget *widget);

/* Returns how many times larger than the default the window's text is, and at least 1. */
double widget_text_scale(GtkWidget *widget);

/* Returns the text scale, reduced so that a drawing of the minimum size still fits the widget. */
double widget_drawing_scale(GtkWidget *widget, double min_width, double min_height);
