/* For one stage of a row-by-row solution: the exact number of moves that it still needs, by the
 * cells of the blank and of the one or two tiles that it places. */
#pragma once

#include "puzzles/sliding/rules.h"

enum { ABSTRACT_STATES = GRID_MAX_CELLS * GRID_MAX_CELLS, UNREACHABLE = G_MAXUINT8 };

/* Where they are. With one tile to follow, both of `tiles` are its cell. */
typedef struct {
    guint8 blank;
    guint8 tiles[2];
} AbstractState;

typedef struct {
    const SlidingRules *rules;
    gboolean finished[GRID_MAX_CELLS]; /* By cell. The blank keeps out of these. */
    guint8 tracked[2];

    /* Private. */
    guint16 offset[2][GRID_MAX_CELLS]; /* Into `moves`, by tile and cell. */
    guint8 moves[ABSTRACT_STATES];
    AbstractState queue[ABSTRACT_STATES];
} DistanceTable;

/* To bring the tile that belongs in `home` to within `steps` of it. */
void distance_table_for_tile(DistanceTable *distances, guint goal_cell, guint steps);

/* To put the last two tiles of a line in place, from within PAIR_RADIUS of its corner. */
enum { PAIR_RADIUS = 3 };
void distance_table_for_pair(DistanceTable *distances, guint goal_cell, guint corner);

static inline guint distance_table_index(const DistanceTable *distances, AbstractState at)
{
    return at.blank + distances->offset[0][at.tiles[0]] + distances->offset[1][at.tiles[1]];
}

/* UNGUIDED where the stage may not go. */
static inline guint distance_table_get(const DistanceTable *distances, AbstractState at)
{
    guint index = distance_table_index(distances, at);
    return index < ABSTRACT_STATES ? distances->moves[index] : UNREACHABLE;
}

/* After the blank has moved to `cell`. */
static inline AbstractState abstract_state_after(AbstractState at, guint8 cell)
{
    return (AbstractState){cell,
                           {at.tiles[0] == cell ? at.blank : at.tiles[0],
                            at.tiles[1] == cell ? at.blank : at.tiles[1]}};
}
