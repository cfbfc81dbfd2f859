/* Where the pegs, the goal and the written state lie. */
#pragma once

#include "puzzles/hanoi/board/slots.h"

/* A base with its pegs. */
typedef struct {
    Rect area; /* It includes the space that disks fly through. */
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
    Rect state; /* A line of text under the board. It has no height in a low scene. */
} HanoiLayout;

HanoiLayout hanoi_layout(const Scene *scene);

Rect rack_rod(const Rack *rack, guint peg);
Rect rack_column(const Rack *rack, guint peg);

/* Where a click hits a slot. The lowest includes the base, and the highest the space above. */
Rect rack_slot(const Rack *rack, Slot slot);

Rect rack_disk(const Rack *rack, guint disk, Slot slot);

/* The area of a disk that is raised clear of a peg. */
Rect rack_disk_raised(const Rack *rack, guint disk, guint peg);
