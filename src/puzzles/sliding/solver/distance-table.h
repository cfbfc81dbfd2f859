/* The exact distances to one subgoal of a row-by-row solution, indexed by the cells of the blank
 * and of the one or two tiles that it places. */
#pragma once

#include "puzzles/sliding/rules.h"

enum { ABSTRACT_STATES = GRID_MAX_CELLS * GRID_MAX_CELLS, UNREACHABLE = G_MAXUINT8 };

/* The cells of the blank and the tracked tiles. With one tile, both of `tiles` are its cell. */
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

/* Fills the table for bringing the tile that belongs in `goal_cell` to within `steps` of it. */
void distance_table_for_tile(DistanceTable *table, guint goal_cell, guint steps);

/* Fills the table for placing a line's last two tiles, from within PAIR_RADIUS of its corner. */
enum { PAIR_RADIUS = 3 };
void distance_table_for_pair(DistanceTable *table, guint goal_cell, guint corner);

static inline guint distance_table_index(const DistanceTable *table, AbstractState at)
{
    return at.blank + table->offset[0][at.tiles[0]] + table->offset[1][at.tiles[1]];
}

/* Returns UNREACHABLE for a state that the subgoal does not allow. */
static inline guint distance_table_get(const DistanceTable *table, AbstractState at)
{
    guint index = distance_table_index(table, at);
    return index < ABSTRACT_STATES ? table->moves[index] : UNREACHABLE;
}

/* Gives the state after the blank has moved to `cell`. */
static inline AbstractState abstract_state_after(AbstractState at, guint8 cell)
{
    return (AbstractState){cell,
                           {at.tiles[0] == cell ? at.blank : at.tiles[0],
                            at.tiles[1] == cell ? at.blank : at.tiles[1]}};
}
