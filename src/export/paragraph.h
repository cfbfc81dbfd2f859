/* Plain text that wraps. */
#pragma once

#include "views/view-context.h"

/* Draws downwards from the top of the area, whatever its height, and returns the height used. */
double paragraph_draw(cairo_t *cr, const char *text, Rect area, TextStyle style);

/* Keeps within the area's height. The text shrinks as far as `least`, and is then cut short. */
void paragraph_draw_within(cairo_t *cr, const char *text, Rect area, TextStyle style, double least);

/* The rest are for text that is laid out once and drawn later, line by line. It has the same width
 * on every surface and at every scale. */

/* Stands for a space between items, each of which stays on one line if it can. */
#define ITEM_BREAK "\t"

/* Returns the lines of the whole text, of which there is at least one. */
GStrv paragraph_break(const char *text, double width, TextStyle style);

/* The width of the text if it does not wrap. */
double paragraph_width(const char *text, TextStyle style);

static inline double paragraph_line_height(double size)
{
    return (int)(size * 1.5);
}

/* Draws one such line in the middle of the area's height. */
void paragraph_draw_line(cairo_t *cr, const char *line, Rect area, TextStyle style);
