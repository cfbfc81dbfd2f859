#include "puzzles/maze/solver/pruning.h"

guint open_neighbours(const MazeRules *rules, MazeCell cell)
{
    const Ground *here = &rules->terrain->cells[cell];
    guint open = 0;
    for (guint direction = 0; direction < MAZE_DIRECTIONS; direction++)
        open |= (guint)(here[rules->steps[direction]] != GROUND_WALL) << direction;
    return open;
}

/* The diagonal between two straight directions that are at right angles. */
static guint between(guint one, guint other)
{
    return STRAIGHT_DIRECTIONS + ((one + 1) % STRAIGHT_DIRECTIONS == other ? one : other);
}

static guint legal_directions(guint directions, guint open)
{
    guint straight = open & 15, clockwise = straight >> 1 | (straight & 1) << 3;
    guint diagonal = open & (straight & clockwise) << STRAIGHT_DIRECTIONS;
    return directions == MAZE_DIRECTIONS ? straight | diagonal : straight;
}

static guint natural_directions(guint directions, guint arrival)
{
    if (arrival == NO_ARRIVAL)
        return (1U << directions) - 1;
    if (!direction_is_major(directions, arrival))
        return 1U << arrival;
    return 1U << arrival | 1U << branch_direction(arrival, 0) | 1U << branch_direction(arrival, 1);
}

guint forced_directions(guint directions, guint arrival, guint open)
{
    if (arrival == NO_ARRIVAL || direction_is_major(directions, arrival))
        return 0;
    guint back = (arrival + 2) % STRAIGHT_DIRECTIONS, forced = 0;
    for (guint turn = 1; turn < STRAIGHT_DIRECTIONS; turn += 2) {
        guint side = (arrival + turn) % STRAIGHT_DIRECTIONS;
        if ((open >> between(back, side) & 1) == 0)
            forced |= 1U << side | 1U << between(arrival, side);
    }
    return forced & legal_directions(directions, open);
}

guint unpruned_directions(guint directions, guint arrival, guint open)
{
    return (natural_directions(directions, arrival) & legal_directions(directions, open)) |
           forced_directions(directions, arrival, open);
}
