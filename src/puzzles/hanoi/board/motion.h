/* Where each disk of a rack is at one moment of a scene: at rest, raised, dragged or in flight. */
#pragma once

#include "puzzles/hanoi/board/layout.h"

typedef struct {
    const Scene *scene;
    const Rack *rack;
    gboolean in_goal;
    const Position *from; /* The scene's `from`, or its `to` if the size has changed. */
    double amount;        /* The scene's progress, eased. */
} Motion;

Motion motion_new(const Scene *scene, const Rack *rack, gboolean in_goal);

/* Returns FALSE unless the item is on this rack. */
gboolean motion_find_slot(const Motion *motion, ItemId item, Slot *slot);

/* The disk that dragging the item would move, or NO_DISK. */
guint motion_disk_at(const Motion *motion, const Position *position, ItemId item);
guint motion_dragged_disk(const Motion *motion);
gboolean motion_is_among(const Motion *motion, const Position *position, ItemSet set, guint disk);

/* Whether the disk's place depends on the progress or the drag. */
gboolean motion_involves(const Motion *motion, guint disk);
Rect motion_place(const Motion *motion, guint disk);
