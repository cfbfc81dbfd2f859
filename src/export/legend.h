/* The key to a picture's marks. */
#pragma once

#include "paint/marks.h"

/* The entries of a legend. Their numbers follow those of Mark, which are entries too. */
typedef enum {
    KEY_CURRENT_NODE = MARK_SOLUTION + 1,
    KEY_VISIT,
    KEY_TWIN,
    KEY_CROSS,
    KEY_FIRST_OVERLAY, /* Each StateOverlay has a key, from this one on. */
} LegendKey;

/* The keys of a picture that can show any mark of a search. */
#define SEARCH_KEYS                                                                                \
    (1U << MARK_SOLUTION | 1U << MARK_EXPANDED | 1U << MARK_FRONTIER | 1U << MARK_PRUNED |         \
     1U << KEY_CURRENT_NODE)

#define LEGEND_ROW_HEIGHT 26

/* Draws the entries whose bits are set, from the top of the area, and returns their height. */
double legend_draw(cairo_t *cr, guint keys, Rect area, double text_size);
