/* The key to a picture's marks. */
#pragma once

#include "paint/marks.h"

/* The entries of a legend. Their numbers follow those of Mark, which are entries too. */
typedef enum {
    KEY_CURRENT_NODE = MARK_SOLUTION + 1,
    KEY_VISIT,
    KEY_TWIN,
    KEY_CROSS,
    KEY_ALTERNATIVE,
    KEY_BEYOND,
} LegendKey;

/* Draws the entries whose bits are set, downwards from the top of the area. Returns their height.
 */
double legend_draw(cairo_t *cr, guint keys, Rect area, double text_size);
