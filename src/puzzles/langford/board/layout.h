/* Where the slots and the tray lie. A long row wraps onto several lines. */
#pragma once

#include "puzzles/langford/board/slots.h"

typedef struct {
    guint pairs;
    guint per_line;
    double pitch;
    /* From the top, a line holds the arcs, the cards and the slots' numbers. */
    double arc_height, card_height, label_height, line_height;
    Point origin; /* The top left of the first line. */

    Rect tray;
    guint per_tray_line;
    double tray_pitch;
} LangfordLayout;

LangfordLayout langford_layout(const Scene *scene);

/* All slots past the end of the row share one place, after the last slot. */
Rect langford_slot_card(const LangfordLayout *layout, guint slot);
guint langford_slot_line(const LangfordLayout *layout, guint slot);

/* The upper or lower card of a number's stack. */
Rect langford_tray_card(const LangfordLayout *layout, guint card, gboolean upper);

Rect langford_item_area(const LangfordLayout *layout, ItemId item);
