/* Plain text that wraps. */
#pragma once

#include "views/view-context.h"

/* Draws downwards from the top of the area, whatever its height, and returns the height used. */
double paragraph_draw(cairo_t *cr, const char *text, Rect area, TextStyle style);

/* Keeps within the area's height. The text shrinks as far as `least`, and is then cut short. */
void paragraph_draw_within(cairo_t *cr, const char *text, Rect area, TextStyle style, double least);
