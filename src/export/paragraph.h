/* Plain text that wraps. */
#pragma once

#include "views/view-context.h"

/* Draws it downwards from the top of the area, whatever its height, and returns the height used. */
double paragraph_draw(cairo_t *cr, const char *text, Rect area, TextStyle style);

/* The same within the area's height: it shrinks a little to fit, and is then cut short. */
void paragraph_draw_within(cairo_t *cr, const char *text, Rect area, TextStyle style);
