#include "puzzles/hanoi/board/slots.h"

G_STATIC_ASSERT((gsize)(MAX_DISKS + 1) * MAX_PEGS <= 8 * sizeof(ItemSet));

static Towers towers_of(HanoiSetup setup, gboolean in_goal)
{
    return in_goal ? setup.goal : setup.start;
}

ItemId slot_count(const Position *position)
{
    HanoiSetup setup = hanoi_setup(position);
    return (ItemId)(setup.pegs * (setup.disks + 1));
}

ItemId slot_item(const Position *position, Slot slot)
{
    return (slot.in_goal ? slot_count(position) : 0) +
           (ItemId)(slot.level * hanoi_setup(position).pegs + slot.peg);
}

Slot slot_of_item(const Position *position, ItemId item)
{
    guint pegs = hanoi_setup(position).pegs;
    guint index = item % slot_count(position);
    return (Slot){item >= slot_count(position), index % pegs, index / pegs};
}

Slot slot_of_disk(const Position *position, gboolean in_goal, guint disk)
{
    HanoiSetup setup = hanoi_setup(position);
    Towers towers = towers_of(setup, in_goal);
    Slot slot = {in_goal, towers_peg(towers, disk), 0};
    for (guint larger = disk + 1; larger < setup.disks; larger++)
        slot.level += towers_peg(towers, larger) == slot.peg;
    return slot;
}

guint slot_disk(const Position *position, Slot slot)
{
    HanoiSetup setup = hanoi_setup(position);
    guint level = 0;
    for (guint disk = setup.disks; disk-- > 0;)
        if (towers_peg(towers_of(setup, slot.in_goal), disk) == slot.peg && level++ == slot.level)
            return disk;
    return NO_DISK;
}

guint slot_top_disk(const Position *position, Slot slot)
{
    HanoiSetup setup = hanoi_setup(position);
    return towers_top(towers_of(setup, slot.in_goal), setup.disks, slot.peg);
}

guint slot_draggable_disk(const Position *position, Slot slot, gboolean editing)
{
    guint disk = slot_disk(position, slot), top = slot_top_disk(position, slot);
    if (editing)
        return disk;
    /* The space above a stack counts as its top disk, which may have been raised into it. */
    return disk == NO_DISK || disk == top ? top : NO_DISK;
}
