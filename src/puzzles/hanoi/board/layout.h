/* Where the pegs, the goal and the caption lie. */
#pragma once

#include "puzzles/hanoi/board/slots.h"

/* A base with its pegs. */
typedef struct {
    Rect area; /* With the air that disks travel through. */
    Rect base;
    guint disks;
    guint pegs;
    double column; /* From one peg to the next. */
    double pitch;  /* From one disk to the next. */
} Rack;

typedef struct {
    Rack board;
    Rack goal;
    Rect goal_card;
    Point goal_title;
    Rect caption;
} HanoiLayout;

HanoiLayout hanoi_layout(const Scene *scene);

Rect rack_rod(const Rack *rack, guint peg);
Rect rack_column(const Rack *rack, guint peg);

/* What a slot answers to. The lowest takes in the base, and the highest all the air. */
Rect rack_slot(const Rack *rack, Slot slot);

Rect rack_disk(const Rack *rack, guint disk, Slot slot);

/* A disk held clear of a peg. */
Rect rack_disk_aloft(const Rack *rack, guint disk, guint peg);
