/* The pruning rules of jump point search, without corner cutting. Of several equally cheap paths it
 * follows only the one that takes its major moves first. Those are the diagonals or, with four
 * directions, up and down. A set of directions has a bit for each. */
#pragma once

#include "puzzles/maze/rules.h"

/* The direction by which the start is reached. */
enum { NO_ARRIVAL = MAZE_DIRECTIONS };

static inline guint major_directions(guint directions)
{
    return directions == MAZE_DIRECTIONS ? 0xf0 : 1U << GO_UP | 1U << GO_DOWN;
}

static inline gboolean direction_is_major(guint directions, guint direction)
{
    return (major_directions(directions) >> direction & 1) != 0;
}

/* One of the two straight directions that are scanned from each cell along a major one. */
static inline guint branch_direction(guint major, guint which)
{
    return (major < STRAIGHT_DIRECTIONS ? GO_RIGHT + 2 * which : major + which) %
           STRAIGHT_DIRECTIONS;
}

/* The directions of a cell's open neighbours, all eight, whether or not a move leads there. */
guint open_neighbours(const MazeRules *rules, MazeCell cell);

/* The directions that are followed only because a wall closes the other way to that neighbour. */
guint forced_directions(guint directions, guint arrival, guint open);

/* The legal moves that are not pruned: the natural and the forced ones. */
guint unpruned_directions(guint directions, guint arrival, guint open);
