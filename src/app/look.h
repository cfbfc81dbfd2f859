/* The desktop's colours and font, for what is drawn by hand. */
#pragma once

#include "paint/palette.h"

#include <adwaita.h>

const Palette *current_palette(void);

/* Calls `refresh(widget)` when that changes, for as long as the widget lives. */
void follow_palette(GCallback refresh, void *widget);

const char *widget_font_family(GtkWidget *widget);

/* How many times larger than usual the window's text is; never less than 1. */
double widget_text_scale(GtkWidget *widget);

/* That, or as much of it as leaves a drawing in the widget the room that it needs. */
double widget_drawing_scale(GtkWidget *widget, double least_width, double least_height);
