#include "puzzles/hanoi/board/motion.h"

#include "board/motion.h"

#include <math.h>

#define FLYING_SHARE 0.85 /* See move_progress(). */

typedef struct {
    Rect from, to;
    double ceiling; /* The disk's y as it crosses. */
} Flight;

Motion motion_new(const Scene *scene, const Rack *rack, gboolean in_goal)
{
    HanoiSetup before = hanoi_setup(scene->from), after = hanoi_setup(scene->to);
    return (Motion){
        .scene = scene,
        .rack = rack,
        .in_goal = in_goal,
        .from = before.disks == after.disks && before.pegs == after.pegs ? scene->from : scene->to,
        .amount = ease(move_progress(scene, FLYING_SHARE)),
    };
}

/* MAX(0, x), with its corner rounded between -radius and radius. */
static double ramp(double x, double radius)
{
    if (fabs(x) >= radius)
        return MAX(0, x);
    return (x + radius) * (x + radius) / (4 * radius);
}

/* A disk flies up, across and down, with rounded corners, and evenly as `amount` goes to 1. */
static Rect flight_at(const Flight *flight, double amount)
{
    double up = MAX(0, flight->from.y - flight->ceiling);
    double across = fabs(flight->to.x - flight->from.x);
    double down = flight->to.y - (flight->from.y - up);
    double gone = amount * (up + across + down);
    /* With rounder corners the disk would cut through the tip of the rod. */
    double radius = flight->to.height * 0.7;

    double past_lift = ramp(gone - up, MIN(radius, up));
    double past_crossing = ramp(gone - up - across, MIN(radius, down));
    return rect_moved(flight->from,
                      copysign(past_lift - past_crossing, flight->to.x - flight->from.x),
                      past_crossing - (gone - past_lift));
}

gboolean motion_find_slot(const Motion *motion, ItemId item, Slot *slot)
{
    if (item == NO_ITEM || item >= 2 * slot_count(motion->scene->to))
        return FALSE;
    *slot = slot_of_item(motion->scene->to, item);
    return slot->in_goal == motion->in_goal;
}

guint motion_disk_at(const Motion *motion, const Position *position, ItemId item)
{
    Slot slot;
    return motion_find_slot(motion, item, &slot)
               ? slot_draggable_disk(position, slot, motion->scene->editing)
               : NO_DISK;
}

guint motion_dragged_disk(const Motion *motion)
{
    return motion_disk_at(motion, motion->from, motion->scene->input_state.dragged);
}

gboolean motion_is_among(const Motion *motion, const Position *position, ItemSet set, guint disk)
{
    return !motion->in_goal &&
           (set & ITEM_BIT(slot_item(position, slot_of_disk(position, FALSE, disk)))) != 0;
}

static Rect resting_place(const Motion *motion, const Position *position, ItemSet picked,
                          guint disk)
{
    Slot slot = slot_of_disk(position, motion->in_goal, disk);
    return motion_is_among(motion, position, picked, disk)
               ? rack_disk_raised(motion->rack, disk, slot.peg)
               : rack_disk(motion->rack, disk, slot);
}

static Flight flight_of(const Motion *motion, guint disk)
{
    const Scene *scene = motion->scene;
    return (Flight){resting_place(motion, motion->from, scene->picked_before, disk),
                    resting_place(motion, scene->to, scene->input_state.picked, disk),
                    rack_disk_raised(motion->rack, disk, 0).y};
}

gboolean motion_involves(const Motion *motion, guint disk)
{
    Flight flight = flight_of(motion, disk);
    return flight.from.x != flight.to.x || flight.from.y != flight.to.y ||
           disk == motion_dragged_disk(motion);
}

/* A move goes over the rods. A dragged disk, or one that an edit has moved, goes straight. */
Rect motion_place(const Motion *motion, guint disk)
{
    const Scene *scene = motion->scene;
    Flight flight = flight_of(motion, disk);
    ItemId item = disk == motion_dragged_disk(motion) ? scene->input_state.dragged : NO_ITEM;
    if (item == NO_ITEM && motion->amount < 1 && scene_animates_moves(scene) &&
        flight.from.x != flight.to.x)
        return flight_at(&flight, motion->amount);
    return piece_area(scene, item, flight.from, flight.to, motion->amount);
}
