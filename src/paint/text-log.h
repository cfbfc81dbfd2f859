/* Lists the text that is drawn on a cairo context, so that a picture can be checked for labels that
 * overlap or are too small. */
#pragma once

#include "paint/geometry.h"

#include <pango/pangocairo.h>

/* Its measures are in the pixels of the context's surface. */
typedef struct {
    char *text;
    Rect ink;
    double size;     /* The size of its font. */
    gboolean is_cut; /* It ends in an ellipsis. */
} DrawnText;

/* Returns a context on a recording surface, for measuring what is drawn. */
cairo_t *measuring_context_new(void);

/* Returns such a context, with an array of DrawnText that grows as it is drawn on. The context owns
 * the array. */
cairo_t *text_log_context_new(GArray **log);

/* Does nothing unless the context has a log. Text that the clip hides is left out. */
void text_log_add(cairo_t *cr, PangoLayout *layout, Point top_left);

/* Returns INFINITY if there is no text. */
double text_log_smallest(const GArray *log);
