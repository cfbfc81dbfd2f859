/* The desktop's colours, contrast and font. */
#pragma once

#include "paint/palette.h"

#include <adwaita.h>

const Palette *current_palette(void);

/* Calls `refresh(widget)` when that changes, for as long as the widget lives. */
void follow_palette(GCallback refresh, void *widget);

/* Adds the style sheet for high contrast whenever the desktop asks for it. Call it once. */
void follow_contrast(void);

const char *widget_font_family(GtkWidget *widget);

/* How many times larger than usual the window's text is; never less than 1. */
double widget_text_scale(GtkWidget *widget);

/* That, or as much of it as leaves a drawing in the widget the room that it needs. */
double widget_drawing_scale(GtkWidget *widget, double min_width, double min_height);
