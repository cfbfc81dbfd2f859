/* The board's items. Each peg is a column of slots: one for each disk that it could hold, and one
 * more above them. So even the smallest disk is as wide a target as its peg, and the arrow keys
 * move in a grid. The board's slots come first and then, while editing, the goal's. */
#pragma once

#include "board/layout.h"
#include "puzzles/hanoi/rules.h"

typedef struct {
    gboolean in_goal;
    guint peg;
    guint level; /* 0 is the bottom. */
} Slot;

/* The number of slots on the board, not counting the goal's. */
ItemId slot_count(const Position *position);

ItemId slot_item(const Position *position, Slot slot);
Slot slot_of_item(const Position *position, ItemId item);
Slot slot_of_disk(const Position *position, gboolean in_goal, guint disk);

/* Returns NO_DISK if the slot is empty. */
guint slot_disk(const Position *position, Slot slot);

/* The top disk of the slot's peg, or NO_DISK. */
guint slot_top_disk(const Position *position, Slot slot);

/* The disk that a drag from the slot would carry, or NO_DISK. */
guint slot_draggable_disk(const Position *position, Slot slot, gboolean editing);
